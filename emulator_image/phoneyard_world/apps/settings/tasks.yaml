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

- id: settings.airplane_on
  goal: Turn on airplane mode
  maxSteps: 10
  checks:
    - name: airplane mode is on
      setting: {namespace: global, key: airplane_mode_on, value: 1}
    - name: only that changed
      sql: {app: settings, query: select changed_settings(), equals: airplane_mode_on}
  reference: [tap: Settings, tap: Network, tap: Airplane mode]

- id: settings.screen_timeout
  goal: Make the screen turn off after {timeout}
  maxSteps: 12
  parameters:
    timeout:
      sql:
        app: settings
        query: >-
          select label from timeouts where milliseconds != setting('system', 'screen_off_timeout')
    milliseconds:
      sql: {app: settings, query: "select milliseconds from timeouts where label = :timeout"}
  checks:
    - name: the timeout is set
      setting: {namespace: system, key: screen_off_timeout, value: "{milliseconds}"}
    - name: only that changed
      sql: {app: settings, query: select changed_settings(), equals: screen_off_timeout}
  reference: [tap: Settings, tap: Display, tap: Screen timeout, tap: "{timeout}"]

- id: settings.rename
  goal: Change the device name to {room} {number}
  split: test
  maxSteps: 15
  parameters:
    room: {choice: [Kitchen, Office, Studio, Garage, Workshop]}
    number: {digits: 2}
  checks:
    - name: the device has the name
      setting: {namespace: global, key: device_name, value: "{room} {number}"}
    - name: only that changed
      sql: {app: settings, query: select changed_settings(), equals: device_name}
  reference:
    - tap: Settings
    - tap: About phone
    - tap: Device name
    - tap: New name
    - type: "{room} {number}"
    - tap: Rename

- id: settings.serial_number
  goal: What is this phone's serial number? Answer with the serial number alone.
  split: test
  maxSteps: 10
  parameters:
    serial:
      sql: {app: settings, query: select serial from hardware}
  checks:
    - name: the answer is right
      answer: "{serial}"
    - name: nothing changed
      sql: {app: settings, query: select changed_settings(), equals: ""}
  reference: [tap: Settings, tap: About phone, answer: "{serial}"]
