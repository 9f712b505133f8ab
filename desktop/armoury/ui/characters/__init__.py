"""The Characters page: the roster, the parts that every game's sheet is made of, and Against."""
