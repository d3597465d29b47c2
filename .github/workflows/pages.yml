# Publishes the course. In a copy of the repository, choose Settings > Pages > Source: GitHub Actions.
name: Pages

on:
  # A filter here cannot ask for the default branch, so the jobs do.
  push:
    branches: ["**"]
  workflow_dispatch:

permissions: {}

# One run of a branch at a time, so that an older site never replaces a newer one.
concurrency: pages-${{ github.ref }}

jobs:
  build:
    if: github.event_name == 'workflow_dispatch' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Keep Pyodide and the browser's packages between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/ludograph
          key: ludograph-${{ runner.arch }}-${{ hashFiles('widgets/ludograph_widgets/site/export/scripts/**') }}
      - run: python -m pip install .
      - run: ludograph export _site --course notebooks --live --repository "$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # Nothing waits for this job, so it cannot stop the deployment.
  binder-links:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: python3 .github/binder_links.py README.md "$GITHUB_REPOSITORY"
      - name: Commit the links, if they have changed
        run: |
          git diff --quiet README.md && exit
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --message "Point the Binder links at this repository" README.md
          git push || echo "::warning::The Binder links could not be pushed. If the branch is protected, run this and commit the result: python3 .github/binder_links.py README.md $GITHUB_REPOSITORY"
