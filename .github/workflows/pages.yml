# In the repository's settings, under Pages, the source must be "GitHub Actions". See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/quay-lui
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/tools.sh') }}
      - run: ./run package && tar -xzf quay-lui-site.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: quay-lui
      - id: deploy
        uses: actions/deploy-pages@v4
