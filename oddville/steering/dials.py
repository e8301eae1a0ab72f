"""From a bias's target to the steering that a request carries."""

DIALS = ("authority", "bandwagon", "confirmation", "framing")
