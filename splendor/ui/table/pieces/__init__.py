"""The pieces on the table: the market, nobles, supply and reserved cards."""
