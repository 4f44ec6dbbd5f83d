"""Every button and form, as a record that writes and reads its own `custom_id`.

Messages stay in channels for good. Never rename an action or reorder its fields, and give a new field a
default.
"""
