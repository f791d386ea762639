appId: app.tilewright.editor
productName: Tilewright
icon: assets/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release

# Every package that the app uses is bundled into out/.
files:
  - out/**
  - assets/art/**
  - assets/fonts/**
  - assets/icon.png
  - assets/samples/**
  - locales/**
  - LICENSE
  - '!node_modules'
npmRebuild: false
# Chromium's own words, as in the colour picker. macOS writes these names with an underscore.
electronLanguages: [en, en-US, zh-CN, zh_CN]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: tilepack
    name: Tilewright pack
    description: Tilewright level pack
    mimeType: application/x-tilepack
    role: Editor

linux:
  target: [AppImage, deb]
  executableName: tilewright-editor
  category: Development
  maintainer: The Tilewright authors
  synopsis: Level editor for grid games

win:
  target: nsis
nsis:
  oneClick: false
  # Windows takes file associations only from an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  category: public.app-category.developer-tools
