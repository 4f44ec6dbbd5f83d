"""How cogs reply: messages, forms, cards and errors."""
