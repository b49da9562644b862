"""Keeps the catalogues in fantan/locale in step with the source. See docs/translating.md."""
