"""Building and serving the site. This runs on the host, and is never shipped to a phone."""
