"""The ways to control a bias, each turning a coefficient into a request's steering."""
