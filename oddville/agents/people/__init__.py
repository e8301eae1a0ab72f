"""System 1 as fitted to what real people chose. `oddville fit` makes the parameters in fitted.json."""
