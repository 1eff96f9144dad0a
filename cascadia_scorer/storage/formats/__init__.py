"""The JSON inside the database's rows.

It is spelt out here, apart from the model's classes, so that those can change while old rows still
open. A new key needs a default.
"""
