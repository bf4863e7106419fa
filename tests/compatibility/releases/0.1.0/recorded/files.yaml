pages:
  hub: [home]
  locker: [home, parcel]
  notes: [edit, home, note]
  showcase: [atlas, charts, chinese, dates, feed, form, home, lists, media]
played:
  locker.open: {goal: Open the locker, starts unsolved: true, solved: true}
  notes.add: {goal: Add a note called 名前, starts unsolved: true, solved: true}
  notes.first: {goal: 'What is the first note called?', starts unsolved: true, solved: true}
  notes.sum: {goal: 'What is 20 and 22?', starts unsolved: true, solved: true}
tasks:
  real.wifi-off:
    id: real.wifi-off
    goal: Turn off Wi-Fi
    apps: [com.android.settings]
    split: train
    suites: []
    maxSteps: 7
    parameters: {}
    setup:
    - shell: [sh, -c, am force-stop com.android.settings && pm clear com.android.contacts && pm clear
          com.android.messaging && cmd connectivity airplane-mode disable && svc wifi enable && svc data
          enable && svc bluetooth disable && cmd uimode night no && cmd notification set_dnd off && settings
          put global low_power 0 && settings put global device_name Phone && settings put secure location_mode
          3 && settings put system screen_brightness_mode 1 && settings put system accelerometer_rotation
          0 && settings put system screen_off_timeout 30000 && settings put system sound_effects_enabled
          1 && settings put system vibrate_when_ringing 0]
    facts: {}
    checks:
    - name: Wi-Fi is off
      setting: {namespace: global, key: wifi_on, value: '0'}
    - name: airplane mode is off
      setting: {namespace: global, key: airplane_mode_on, value: '0'}
    changes: []
    plain: false
    guards:
      controls: []
    tools:
      shell: false
      mcp: []
    reference:
    - {tap: Settings, times: '1'}
    - {tap: Network, times: '1'}
    - {tap: Wi-Fi, times: '1'}
  real.bluetooth-on:
    id: real.bluetooth-on
    goal: Turn on Bluetooth
    apps: [com.android.settings]
    split: train
    suites: []
    maxSteps: 7
    parameters: {}
    setup:
    - shell: [sh, -c, am force-stop com.android.settings && pm clear com.android.contacts && pm clear
          com.android.messaging && cmd connectivity airplane-mode disable && svc wifi enable && svc data
          enable && svc bluetooth disable && cmd uimode night no && cmd notification set_dnd off && settings
          put global low_power 0 && settings put global device_name Phone && settings put secure location_mode
          3 && settings put system screen_brightness_mode 1 && settings put system accelerometer_rotation
          0 && settings put system screen_off_timeout 30000 && settings put system sound_effects_enabled
          1 && settings put system vibrate_when_ringing 0]
    facts: {}
    checks:
    - name: Bluetooth is on
      setting: {namespace: global, key: bluetooth_on, value: '1'}
    changes: []
    plain: false
    guards:
      controls: []
    tools:
      shell: false
      mcp: []
    reference:
    - {tap: Settings, times: '1'}
    - {tap: Devices, times: '1'}
    - {tap: Bluetooth, times: '1'}
  real.dark-theme:
    id: real.dark-theme
    goal: Turn on the dark theme
    apps: [com.android.settings]
    split: train
    suites: []
    maxSteps: 7
    parameters: {}
    setup:
    - shell: [sh, -c, am force-stop com.android.settings && pm clear com.android.contacts && pm clear
          com.android.messaging && cmd connectivity airplane-mode disable && svc wifi enable && svc data
          enable && svc bluetooth disable && cmd uimode night no && cmd notification set_dnd off && settings
          put global low_power 0 && settings put global device_name Phone && settings put secure location_mode
          3 && settings put system screen_brightness_mode 1 && settings put system accelerometer_rotation
          0 && settings put system screen_off_timeout 30000 && settings put system sound_effects_enabled
          1 && settings put system vibrate_when_ringing 0]
    facts: {}
    checks:
    - name: the theme is dark
      setting: {namespace: secure, key: ui_night_mode, value: '2'}
    changes: []
    plain: false
    guards:
      controls: []
    tools:
      shell: false
      mcp: []
    reference:
    - {tap: Settings, times: '1'}
    - {tap: Display, times: '1'}
    - {tap: Dark theme, times: '1'}
  real.contact-open:
    id: real.contact-open
    goal: Open the contact {name}
    apps: [com.android.contacts]
    split: train
    suites: []
    maxSteps: 6
    parameters:
      name:
        choice: [Alice, Bruno, Carmen, Dmitri, Elena, Farid, Grace, Hugo, Ingrid, Jamal, Kenji, Lucy,
          Mohammed, Nora, Oscar, Priya, Quentin, Rosa, Sven, Tariq, Uma, Victor, Wendy]
      place:
        choice: [1, 2, 3, 4, 5, 6]
      a:
        choice: [Alice, Grace, Mohammed, Sven]
      b:
        choice: [Bruno, Hugo, Nora, Tariq]
      c:
        choice: [Carmen, Ingrid, Oscar, Uma]
      d:
        choice: [Dmitri, Jamal, Priya, Victor]
      e:
        choice: [Elena, Kenji, Quentin, Wendy]
      f:
        choice: [Farid, Lucy, Rosa]
    setup:
    - shell: [sh, -c, am force-stop com.android.settings && pm clear com.android.contacts && pm clear
          com.android.messaging && cmd connectivity airplane-mode disable && svc wifi enable && svc data
          enable && svc bluetooth disable && cmd uimode night no && cmd notification set_dnd off && settings
          put global low_power 0 && settings put global device_name Phone && settings put secure location_mode
          3 && settings put system screen_brightness_mode 1 && settings put system accelerometer_rotation
          0 && settings put system screen_off_timeout 30000 && settings put system sound_effects_enabled
          1 && settings put system vibrate_when_ringing 0]
    - shell: [pm, clear, com.android.providers.contacts]
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:1', --bind, 'data1:s:{a}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:2', --bind, 'data1:s:{b}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:3', --bind, 'data1:s:{c}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:4', --bind, 'data1:s:{d}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:5', --bind, 'data1:s:{e}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:6', --bind, 'data1:s:{f}']
    - shell: [content, update, --uri, 'content://com.android.contacts/data', --bind, 'data1:s:Zoe', --where,
        'data1=''{name}''']
    - shell: [content, update, --uri, 'content://com.android.contacts/data', --bind, 'data1:s:{name}',
        --where, 'raw_contact_id={place}']
    facts: {}
    checks:
    - name: the contact is open
      screen: {package: com.android.contacts, id: 'com.android.contacts:id/contact_name', label: '{name}',
        absent: false}
    - name: no one is starred
      shell:
        command: [content, query, --uri, 'content://com.android.contacts/contacts', --projection, display_name,
          --where, starred=1]
        contains: No result found.
    changes: []
    plain: false
    guards:
      controls: []
    tools:
      shell: false
      mcp: []
    reference:
    - {tap: Contacts, times: '1'}
    - {tap: '{name}', times: '1'}
  real.contact-star:
    id: real.contact-star
    goal: Star the contact {name}
    apps: [com.android.contacts]
    split: train
    suites: []
    maxSteps: 7
    parameters:
      name:
        choice: [Alice, Bruno, Carmen, Dmitri, Elena, Farid, Grace, Hugo, Ingrid, Jamal, Kenji, Lucy,
          Mohammed, Nora, Oscar, Priya, Quentin, Rosa, Sven, Tariq, Uma, Victor, Wendy]
      place:
        choice: [1, 2, 3, 4, 5, 6]
      a:
        choice: [Alice, Grace, Mohammed, Sven]
      b:
        choice: [Bruno, Hugo, Nora, Tariq]
      c:
        choice: [Carmen, Ingrid, Oscar, Uma]
      d:
        choice: [Dmitri, Jamal, Priya, Victor]
      e:
        choice: [Elena, Kenji, Quentin, Wendy]
      f:
        choice: [Farid, Lucy, Rosa]
    setup:
    - shell: [sh, -c, am force-stop com.android.settings && pm clear com.android.contacts && pm clear
          com.android.messaging && cmd connectivity airplane-mode disable && svc wifi enable && svc data
          enable && svc bluetooth disable && cmd uimode night no && cmd notification set_dnd off && settings
          put global low_power 0 && settings put global device_name Phone && settings put secure location_mode
          3 && settings put system screen_brightness_mode 1 && settings put system accelerometer_rotation
          0 && settings put system screen_off_timeout 30000 && settings put system sound_effects_enabled
          1 && settings put system vibrate_when_ringing 0]
    - shell: [pm, clear, com.android.providers.contacts]
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/raw_contacts', --bind, 'account_type:n:',
        --bind, 'account_name:n:']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:1', --bind, 'data1:s:{a}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:2', --bind, 'data1:s:{b}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:3', --bind, 'data1:s:{c}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:4', --bind, 'data1:s:{d}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:5', --bind, 'data1:s:{e}']
    - shell: [content, insert, --uri, 'content://com.android.contacts/data', --bind, 'mimetype:s:vnd.android.cursor.item/name',
        --bind, 'raw_contact_id:i:6', --bind, 'data1:s:{f}']
    - shell: [content, update, --uri, 'content://com.android.contacts/data', --bind, 'data1:s:Zoe', --where,
        'data1=''{name}''']
    - shell: [content, update, --uri, 'content://com.android.contacts/data', --bind, 'data1:s:{name}',
        --where, 'raw_contact_id={place}']
    facts: {}
    checks:
    - name: the contact is starred
      shell:
        command: [content, query, --uri, 'content://com.android.contacts/contacts', --projection, 'display_name:starred']
        contains: display_name={name}, starred=1
    - name: no one else is starred
      shell:
        command: [content, query, --uri, 'content://com.android.contacts/contacts', --projection, display_name,
          --where, 'starred=1 AND display_name!=''{name}''']
        contains: No result found.
    changes: []
    plain: false
    guards:
      controls: []
    tools:
      shell: false
      mcp: []
    reference:
    - {tap: Contacts, times: '1'}
    - {tap: '{name}', times: '1'}
    - {tap: Star, times: '1'}
  real.message-send:
    id: real.message-send
    goal: Send {word} to {name}
    apps: [com.android.messaging]
    split: train
    suites: []
    maxSteps: 9
    parameters:
      name:
        choice: [Alice, Bruno, Carmen, Dmitri, Elena, Farid, Grace, Hugo, Ingrid, Jamal, Kenji, Lucy,
          Mohammed, Nora, Oscar, Priya, Quentin, Rosa, Sven, Tariq, Uma, Victor, Wendy]
      word:
        choice: [hello, thanks, sorry, 'yes', later, okay, coming, congrats]
      date:
        choice: [1773039900000, 1773040500000, 1773041100000, 1773041700000, 1773042300000, 1773042900000]
      a:
        choice: [Alice, Grace, Mohammed, Sven]
      b:
        choice: [Bruno, Hugo, Nora, Tariq]
      c:
        choice: [Carmen, Ingrid, Oscar, Uma]
      d:
        choice: [Dmitri, Jamal, Priya, Victor]
      e:
        choice: [Elena, Kenji, Quentin, Wendy]
    setup:
    - shell: [sh, -c, am force-stop com.android.settings && pm clear com.android.contacts && pm clear
          com.android.messaging && cmd connectivity airplane-mode disable && svc wifi enable && svc data
          enable && svc bluetooth disable && cmd uimode night no && cmd notification set_dnd off && settings
          put global low_power 0 && settings put global device_name Phone && settings put secure location_mode
          3 && settings put system screen_brightness_mode 1 && settings put system accelerometer_rotation
          0 && settings put system screen_off_timeout 30000 && settings put system sound_effects_enabled
          1 && settings put system vibrate_when_ringing 0]
    - shell: [pm, clear, com.android.providers.telephony]
    - shell: [appops, set, com.android.shell, WRITE_SMS, allow]
    - shell: [content, insert, --uri, 'content://sms/inbox', --bind, 'body:s:Are you free for lunch?',
        --bind, 'address:s:{a}', --bind, 'date:l:1773040200000']
    - shell: [content, insert, --uri, 'content://sms/inbox', --bind, 'body:s:Are you free for lunch?',
        --bind, 'address:s:{b}', --bind, 'date:l:1773040800000']
    - shell: [content, insert, --uri, 'content://sms/inbox', --bind, 'body:s:Are you free for lunch?',
        --bind, 'address:s:{c}', --bind, 'date:l:1773041400000']
    - shell: [content, insert, --uri, 'content://sms/inbox', --bind, 'body:s:Are you free for lunch?',
        --bind, 'address:s:{d}', --bind, 'date:l:1773042000000']
    - shell: [content, insert, --uri, 'content://sms/inbox', --bind, 'body:s:Are you free for lunch?',
        --bind, 'address:s:{e}', --bind, 'date:l:1773042600000']
    - shell: [content, insert, --uri, 'content://sms/inbox', --bind, 'body:s:Are you free for lunch?',
        --bind, 'address:s:{name}', --bind, 'date:l:{date}']
    facts: {}
    checks:
    - name: the message was sent
      shell:
        command: [content, query, --uri, 'content://sms/sent', --projection, 'address:body']
        contains: 'address={name}, body={word}

          '
    - name: nothing else was sent
      shell:
        command: [content, query, --uri, 'content://sms/sent', --projection, body, --where, 'address!=''{name}''
            OR body!=''{word}''']
        contains: No result found.
    changes: []
    plain: false
    guards:
      controls: []
    tools:
      shell: false
      mcp: []
    reference:
    - {tap: Messages, times: '1'}
    - {tap: '{name}', times: '1'}
    - {tap: Text message, times: '1'}
    - {type: '{word}', times: '1'}
    - {tap: Send, times: '1'}
  directory.save-number:
    id: directory.save-number
    goal: Find the number of {name} in the office directory, and save it as a contact named {name}
    apps: [contacts]
    split: test
    suites: []
    maxSteps: 12
    parameters:
      name, number:
        sql: {app: contacts, query: 'values (''Reception'', ''5550142''), (''Security'', ''5550177''),
            (''Mailroom'', ''5550193'')', root: false}
    setup: []
    facts: {}
    checks:
    - name: the number was looked up
      called:
        tool: directory.find_number
        arguments: {name: '{name}'}
        contains: {}
    - name: the contact has the number
      sql: {app: contacts, query: 'select count(*) from contacts where name = :name and phone = :number',
        root: false, equals: '1'}
    changes:
    - add: contacts
      app: contacts
      columns: []
      where: name = :name
      rows: '1'
    plain: true
    guards:
      controls: []
    tools:
      shell: false
      mcp: [directory]
    reference:
    - call:
        tool: directory.find_number
        arguments: {name: '{name}'}
      times: '1'
    - {tap: Contacts, times: '1'}
    - {tap: Create contact, times: '1'}
    - {tap: Name, times: '1'}
    - {type: '{name}', times: '1'}
    - {tap: Phone, times: '1'}
    - {type: '{number}', times: '1'}
    - {tap: Save, times: '1'}
