import cotan.testing

cotan.testing.configure_lit(config)  # noqa: F821
