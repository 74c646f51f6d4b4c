"""A pools coupon, such as Stryktipset or Tipping: its rows, its cost and its chances."""
