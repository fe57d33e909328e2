name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test-and-package:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: tools/package
      - uses: actions/upload-artifact@v4
        with:
          name: debian-package
          path: build/rushorder_*.deb
