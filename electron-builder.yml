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
  icon: resources/icon.png
  category: Office
  maintainer: Expediente maintainers
  synopsis: Horas, chamados, contratos, vendas e financeiro
  description: Gestão para empresas de serviços, com horas, chamados, contratos, vendas e financeiro.
  syncDesktopName: true
  desktop:
    entry:
      Keywords: horas;timer;tickets;vendas;financeiro;
