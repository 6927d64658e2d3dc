name: Site address
description: Sets MENAGERIE_SITE, to which the app's links lead. The job needs to read Pages.

inputs:
  address:
    description: The site's address, if it is not this repository's GitHub Pages
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/github-script@v8
      env:
        ADDRESS: ${{ inputs.address }}
      with:
        script: |
          // Pages is asked, since a fork may have no site, or one under a domain of its own.
          const published = () => github.rest.repos.getPages(context.repo).then(
            ({ data }) => data.html_url,
            (error) => {
              if (error.status !== 404) throw error;
            },
          );
          const address = process.env.ADDRESS || (await published());
          if (address) core.exportVariable("MENAGERIE_SITE", address);
          else core.notice("There is no site, so the app sends menagerie:// links. See docs/dev/building.md.");
