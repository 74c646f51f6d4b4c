"""The best stakes in whole steps. All amounts here are counted in steps."""
