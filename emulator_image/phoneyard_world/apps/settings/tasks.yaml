- id: settings.wifi_off
  goal: Turn off Wi-Fi
  suites: [starter]
  plain: true
  maxSteps: 7
  checks:
    - setting: {namespace: global, key: wifi_on, value: 0}
  reference: [tap: Settings, tap: Network, tap: Wi-Fi]

- id: settings.bluetooth_on
  goal: Turn on Bluetooth
  suites: [starter]
  plain: true
  maxSteps: 7
  checks:
    - setting: {namespace: global, key: bluetooth_on, value: 1}
  reference: [tap: Settings, tap: Devices, tap: Bluetooth]

- id: settings.dark_theme
  goal: Turn on the dark theme
  suites: [starter]
  plain: true
  maxSteps: 7
  checks:
    - setting: {namespace: secure, key: ui_night_mode, value: 2}
  reference: [tap: Settings, tap: Display, tap: Dark theme]

- id: settings.airplane_on
  goal: Turn on airplane mode
  checks:
    - setting: {namespace: global, key: airplane_mode_on, value: 1}
  reference: [tap: Settings, tap: Network, tap: Airplane mode]

- id: settings.screen_timeout
  goal: Make the screen turn off after {timeout}
  parameters:
    timeout, milliseconds:
      sql: select * from timeouts where milliseconds != setting('system', 'screen_off_timeout')
  checks:
    - setting: {namespace: system, key: screen_off_timeout, value: "{milliseconds}"}
  reference: [tap: Settings, tap: Display, tap: Screen timeout, tap: "{timeout}"]

- id: settings.rename
  goal: Change the device name to {room} {number}
  split: test
  parameters:
    room: {choice: [Kitchen, Office, Studio, Garage, Workshop]}
    number: {digits: 2}
  checks:
    - setting: {namespace: global, key: device_name, value: "{room} {number}"}
  reference:
    - tap: Settings
    - tap: About phone
    - tap: Device name
    - tap: New name
    - type: "{room} {number}"
    - tap: Rename

- id: settings.serial_number
  goal: What is this phone's serial number?
  split: test
  parameters:
    serial: {sql: select serial from hardware}
  checks:
    - says: "{serial}"
  reference: [tap: Settings, tap: About phone, see: "{serial}", answer: "{serial}"]

- id: settings.join_network
  goal: Connect to the Wi-Fi network {ssid}, whose password is {word}{digits}
  parameters:
    ssid: {sql: select ssid from networks where password is null}
    word: {choice: [heron, maple, comet, pebble, violin]}
    digits: {digits: 4}
  checks:
    - sql: select password = :word || :digits from networks where ssid = :ssid
  changes: [{edit: networks, columns: [password]}]
  reference: [tap: Settings, tap: Network, tap: "{ssid}", tap: Password, type: "{word}{digits}", tap: Connect]

- id: settings.silence_app
  goal: Turn off notifications from the {app} app
  parameters:
    app: {sql: select app from apps}
  checks:
    - sql: select not notifies from apps where app = :app
  changes: [{edit: apps, columns: [notifies]}]
  reference: [tap: Settings, tap: Apps, tap: "{app}", tap: Allow notifications]

- id: settings.clear_largest_cache
  goal: In Settings, clear the cache of the app that has the most cached
  parameters:
    app: {sql: select app from apps order by cache desc limit 1}
  checks:
    - sql: select cache = 0 from apps where app = :app
  changes: [{edit: apps, columns: [cache]}]
  reference: [tap: Settings, tap: Storage, see: Wallpapers, tap: "{app}", tap: Clear cache]

- id: settings.battery_share
  goal: What percentage of the battery have {first} and {second} used together since the last full charge?
  parameters:
    first, second, sum:
      sql: select a.app, b.app, a.battery + b.battery from apps a join apps b on a.app < b.app
  checks:
    - says: "{sum}"
  reference: [tap: Settings, tap: Battery, see: "{first}", see: "{second}", answer: "{sum}%"]

- id: settings.discreet
  goal: Have this phone vibrate for calls, and turn off its touch sounds
  checks:
    - setting: {namespace: system, key: vibrate_when_ringing, value: 1}
    - setting: {namespace: system, key: sound_effects_enabled, value: 0}
  reference: [tap: Settings, tap: Sound, tap: Vibrate for calls, tap: Touch sounds]

- id: settings.quick_silence
  goal: Turn on Do Not Disturb
  checks:
    - setting: {namespace: global, key: zen_mode, value: 1}
  reference: [tap: Settings, tap: Sound, tap: Do Not Disturb]

- id: settings.open
  goal: Open Settings
  checks:
    - screen: {package: com.android.settings}
  reference: [tap: Settings]
