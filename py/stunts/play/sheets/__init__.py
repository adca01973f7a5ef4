"""Who someone is: sheets and campaigns. Nothing here changes in a fight."""
