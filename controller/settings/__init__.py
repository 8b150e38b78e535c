"""Settings: YAML files in, typed and frozen values out."""
