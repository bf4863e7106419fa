- id: settings.wifi_off
  goal: Turn off Wi-Fi
  suites: [starter]
  maxSteps: 7
  checks:
    - name: Wi-Fi is off
      setting: {namespace: global, key: wifi_on, value: 0}
    - name: only that changed
      sql: {app: settings, query: select changed_settings(), equals: wifi_on}
  reference: [tap: Settings, tap: Network, tap: Wi-Fi]

- id: settings.bluetooth_on
  goal: Turn on Bluetooth
  suites: [starter]
  maxSteps: 7
  checks:
    - name: Bluetooth is on
      setting: {namespace: global, key: bluetooth_on, value: 1}
    - name: only that changed
      sql: {app: settings, query: select changed_settings(), equals: bluetooth_on}
  reference: [tap: Settings, tap: Devices, tap: Bluetooth]

- id: settings.dark_theme
  goal: Turn on the dark theme
  suites: [starter]
  maxSteps: 7
  checks:
    - name: the theme is dark
      setting: {namespace: secure, key: ui_night_mode, value: 2}
    - name: only that changed
      sql: {app: settings, query: select changed_settings(), equals: ui_night_mode}
  reference: [tap: Settings, tap: Display, tap: Dark theme]
