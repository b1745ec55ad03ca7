# `npm run package` makes the installers of the system it runs on, in release/.
appId: app.elenco.desktop
productName: Elenco
directories:
  output: release
  buildResources: app/shell
files:
  - dist
  - '!node_modules/electron'
extraMetadata:
  main: dist/app/shell/main.js
  desktopName: elenco.desktop
# The host runs these files as plain Node and spawns native helpers from among them, which an archive would hide.
asar: false
# Every native module is prebuilt on Node-API, which Electron shares.
npmRebuild: false
mac:
  target: dmg
  category: public.app-category.developer-tools
  hardenedRuntime: true
  entitlements: app/shell/entitlements.plist
  entitlementsInherit: app/shell/entitlements.plist
  extendInfo:
    NSMicrophoneUsageDescription: Elenco listens to your commands and recognises them on this computer.
linux:
  # Not an AppImage, whose files vanish when the window closes, from under a host that goes on.
  target: tar.gz
  category: Development
win:
  target: nsis
