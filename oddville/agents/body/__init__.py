"""The body, which every mind shares: needs, emotions, habits, growth and movement."""
