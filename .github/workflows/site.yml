# Publishes the course as a static site. In the repository's settings, under Pages, choose
# "GitHub Actions" as the source; then run this workflow from the Actions tab.
name: Site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint binder/requirements.txt ".[site]"
      - run: fantan doctor
        continue-on-error: true # a broken lesson must not hold back the others
      - run: fantan site _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v5
