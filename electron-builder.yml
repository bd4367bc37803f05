appId: br.app.expediente
productName: Expediente
artifactName: ${productName}-${version}-${os}-${arch}.${ext}

directories:
  output: release
  buildResources: resources

# Every library is in the bundles, so there is nothing to install or rebuild.
npmRebuild: false
files:
  - dist/{electron,renderer,server}/**
  - resources/{icon-small.png,icon.ico}
  - resources/tray/*.{png,ico}
  - '!node_modules'

electronLanguages: [pt-BR, pt_BR, en-US, en]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the ad hoc signature, without which Apple silicon will not run an unsigned build.
  resetAdHocDarwinSignature: true

win:
  target: nsis
  icon: resources/icon.ico

nsis:
  oneClick: true
  perMachine: false
  installerLanguages: [pt_BR]
  language: '1046'
  deleteAppDataOnUninstall: false

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
    # macOS updates from a zip.
    - target: zip
      arch: [arm64, x64]
  icon: resources/icon.png
  category: public.app-category.business
  hardenedRuntime: true
  entitlements: resources/entitlements.mac.plist
  entitlementsInherit: resources/entitlements.mac.plist

linux:
  target: [AppImage, deb]
  executableName: expediente
  # A PNG is installed at its own size alone, and icon themes look no further than 512 pixels.
  icon: resources/icon.svg
  category: Office
  maintainer: Expediente maintainers
  synopsis: Horas, chamados, contratos, vendas e financeiro
  description: Gestão para empresas de serviços, com horas, chamados, contratos, vendas e financeiro.
  syncDesktopName: true
  desktop:
    entry:
      Keywords: horas;timer;tickets;vendas;financeiro;

appImage:
  # The default is --no-sandbox.
  executableArgs: []

deb:
  packageCategory: misc
  # The default list lacks ALSA and GBM, without which Electron does not start.
  depends:
    - libasound2t64 | libasound2
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - libudev1
    - xdg-utils
  # With no keyring, the user signs in at every launch.
  recommends:
    - gnome-keyring | kwallet6 | libkf5wallet-bin
