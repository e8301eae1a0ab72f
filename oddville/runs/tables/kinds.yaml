events: {}
