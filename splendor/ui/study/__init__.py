"""The study table, its dialogs and the list of studies. The review is a guided way through the same table."""
