name: Test

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Install the test desktop
        if: runner.os == 'Linux'
        # `npm test` installs these by itself only as root. Chromium's sandbox needs the user namespaces.
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            xvfb dbus gnome-keyring openbox trayer dunst xdotool fonts-liberation \
            libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libnotify4 libsecret-1-0
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Make room for the window
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
