"""Has a model write a scenario from a paragraph or an article: `oddville new`."""
