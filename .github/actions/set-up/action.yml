name: Set up
description: Rust, Node and their caches

inputs:
  rust-targets:
    description: Further Rust targets, separated by commas
    default: ""

runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@master
      with:
        # Pinned, so that a new Clippy lint cannot fail a commit that used to pass.
        toolchain: "1.95.0"
        components: clippy, rustfmt
        targets: ${{ inputs.rust-targets }}
    - uses: Swatinem/rust-cache@v2
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - run: npm ci
      shell: bash
