"""The dialogs in which a challenge is sent and accepted."""
