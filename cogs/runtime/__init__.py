"""What a running bot has: a store, a clock, alarms and queues. Nothing here draws a reply."""
