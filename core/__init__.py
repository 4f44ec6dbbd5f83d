"""Rules, text and storage. Nothing here knows Discord."""
