"""Prompts for someone who is stuck: stunts by tier, disasters and downsides."""

STUNTS = {
    "Easy": (
        "Flick my cloak across its eyes and cut beneath it",
        "Stamp on its foot and strike as it hops",
        "Glance over its shoulder, gasp, and lunge",
        "Kick a stool at its shins and follow it in",
        "Scuff grit in its face on the backswing",
        "Swap hands halfway through the blow",
        "Drop to one knee and thrust upward",
        "Bark an order in its own tongue, then swing",
    ),
    "Medium": (
        "Slide under the table and come up blade first",
        "Vault the barrel and land behind its guard",
        "Hook its shield with my pommel and spin it round",
        "Ride the banister down and strike in passing",
        "Let its blow stick in the door, then answer",
        "Haul the rug from under it as I cut",
        "Roll across a friend’s back and attack from the other side",
        "Tear down the tapestry and stab through it",
    ),
    "Hard": (
        "Somersault over its spear and strike before I land",
        "Pin its blade under my boot in mid-swing",
        "Throw my weapon past it, dive through its legs and catch it",
        "Hang from the rafter by my knees and strike upside down",
        "Thread the point through the slit of its visor",
        "Run up its shield and drop on it from above",
        "Cut its belt, its strap and its arm in one stroke",
        "Bounce my weapon off the pillar and into its back",
    ),
    "Extreme": (
        "Catch its blade between my palms and drive it back",
        "Leap the chasm and strike in the middle of the jump",
        "Cross the room on the heads of its friends",
        "Shear through shield, arm guard and all",
        "Ride the falling portcullis down onto it",
        "Swing one of its allies at it by the ankle",
        "Parry with my teeth and answer with both hands",
        "Fight it while balanced on a rolling cask",
    ),
    "Impossible": (
        "Climb a volley of arrows like a stair",
        "Strike so fast that the blow lands before I draw",
        "Cut the pillar through and steer it as it falls",
        "Dive down its throat and carve my way out",
        "Sprint across the lake and hit it at full tilt",
        "Throw it into the air and meet it at the top",
        "Split the candle flame and hit it with both halves",
        "Nail its shadow to the floor, then take my time",
    ),
}

DISASTERS = (
    "You land flat on your back at its feet",
    "Your weapon sticks fast in a beam",
    "Your cloak wraps itself around your head",
    "You crash into a friend, and both of you stagger",
    "The floor gives way up to your thigh",
    "Your pack bursts and scatters across the room",
    "You knock the only light out",
    "You end up hanging by one foot, facing the wrong way",
)

DOWNSIDES = (
    "You fall prone as well",
    "You drop what is in your other hand",
    "It gets a free swing at you",
    "You are left open: its next attack is easier",
    "You are cornered and cannot back away",
    "Your weapon is notched until it is mended",
    "You wrench a shoulder: your next attack is harder",
    "The din brings more of them",
)
