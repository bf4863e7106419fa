# Tasks for phones behind adb, set up and judged only by what adb can see.
#
# They DELETE a phone's contacts, text messages and APN settings. The commands are Android's, though
# untried on hardware. The package names, node ids and reference labels are those of the stand-ins'
# apps: adapt them to your phones. On Android 9 and 10, take out `cmd notification set_dnd`.
apiVersion: v1
kind: ConfigMap
metadata:
  name: real-tasks
data:
  tasks.yaml: |
    - id: real.wifi-off
      goal: Turn off Wi-Fi
      apps: [com.android.settings]
      maxSteps: 7
      setup:
        # Nothing wipes a real phone between episodes, so this undoes what the last one could do.
        - &tidy
          shell:
            - sh
            - -c
            - >-
              am force-stop com.android.settings &&
              pm clear com.android.contacts &&
              pm clear com.android.messaging &&
              cmd connectivity airplane-mode disable &&
              svc wifi enable &&
              svc data enable &&
              svc bluetooth disable &&
              cmd uimode night no &&
              cmd notification set_dnd off &&
              settings put global low_power 0 &&
              settings put global device_name Phone &&
              settings put secure location_mode 3 &&
              settings put system screen_brightness_mode 1 &&
              settings put system accelerometer_rotation 0 &&
              settings put system screen_off_timeout 30000 &&
              settings put system sound_effects_enabled 1 &&
              settings put system vibrate_when_ringing 0
      checks:
        - name: Wi-Fi is off
          setting: {namespace: global, key: wifi_on, value: 0}
        - name: airplane mode is off
          setting: {namespace: global, key: airplane_mode_on, value: 0}
      reference: [tap: Settings, tap: Network, tap: Wi-Fi]

    - id: real.bluetooth-on
      goal: Turn on Bluetooth
      apps: [com.android.settings]
      maxSteps: 7
      setup: [*tidy]
      checks:
        - name: Bluetooth is on
          setting: {namespace: global, key: bluetooth_on, value: 1}
      reference: [tap: Settings, tap: Devices, tap: Bluetooth]

    - id: real.dark-theme
      goal: Turn on the dark theme
      apps: [com.android.settings]
      maxSteps: 7
      setup: [*tidy]
      checks:
        - name: the theme is dark
          setting: {namespace: secure, key: ui_night_mode, value: 2}
      reference: [tap: Settings, tap: Display, tap: Dark theme]

    - id: real.contact-open
      goal: Open the contact {name}
      apps: [com.android.contacts]
      maxSteps: 6
      parameters: &contact_parameters
        name: &someone
          choice: [Alice, Bruno, Carmen, Dmitri, Elena, Farid, Grace, Hugo, Ingrid, Jamal, Kenji,
                   Lucy, Mohammed, Nora, Oscar, Priya, Quentin, Rosa, Sven, Tariq, Uma, Victor, Wendy]
        place: {choice: [1, 2, 3, 4, 5, 6]}
        a: &a {choice: [Alice, Grace, Mohammed, Sven]}
        b: &b {choice: [Bruno, Hugo, Nora, Tariq]}
        c: &c {choice: [Carmen, Ingrid, Oscar, Uma]}
        d: &d {choice: [Dmitri, Jamal, Priya, Victor]}
        e: &e {choice: [Elena, Kenji, Quentin, Wendy]}
        f: {choice: [Farid, Lucy, Rosa]}
      setup: &six_contacts
        - *tidy
        - shell: [pm, clear, com.android.providers.contacts]
        - &new_contact
          shell: [content, insert, --uri, "content://com.android.contacts/raw_contacts",
                  --bind, "account_type:n:", --bind, "account_name:n:"]
        - *new_contact
        - *new_contact
        - *new_contact
        - *new_contact
        - *new_contact
        - shell: [content, insert, --uri, &data "content://com.android.contacts/data",
                  --bind, &is_name "mimetype:s:vnd.android.cursor.item/name",
                  --bind, "raw_contact_id:i:1", --bind, "data1:s:{a}"]
        - shell: [content, insert, --uri, *data, --bind, *is_name,
                  --bind, "raw_contact_id:i:2", --bind, "data1:s:{b}"]
        - shell: [content, insert, --uri, *data, --bind, *is_name,
                  --bind, "raw_contact_id:i:3", --bind, "data1:s:{c}"]
        - shell: [content, insert, --uri, *data, --bind, *is_name,
                  --bind, "raw_contact_id:i:4", --bind, "data1:s:{d}"]
        - shell: [content, insert, --uri, *data, --bind, *is_name,
                  --bind, "raw_contact_id:i:5", --bind, "data1:s:{e}"]
        - shell: [content, insert, --uri, *data, --bind, *is_name,
                  --bind, "raw_contact_id:i:6", --bind, "data1:s:{f}"]
        # The goal's name must appear once, so anyone who has it by chance is renamed first.
        - shell: [content, update, --uri, *data, --bind, "data1:s:Zoe", --where, "data1='{name}'"]
        - shell: [content, update, --uri, *data, --bind, "data1:s:{name}",
                  --where, "raw_contact_id={place}"]
      checks:
        - name: the contact is open
          screen:
            package: com.android.contacts
            id: com.android.contacts:id/contact_name
            label: "{name}"
        - name: no one is starred
          shell:
            command: [content, query, --uri, &contacts "content://com.android.contacts/contacts",
                      --projection, display_name, --where, starred=1]
            contains: No result found.
      reference: [tap: Contacts, tap: "{name}"]

    - id: real.contact-star
      goal: Star the contact {name}
      apps: [com.android.contacts]
      maxSteps: 7
      parameters: *contact_parameters
      setup: *six_contacts
      checks:
        - name: the contact is starred
          shell:
            command: [content, query, --uri, *contacts, --projection, "display_name:starred"]
            contains: display_name={name}, starred=1
        - name: no one else is starred
          shell:
            command: [content, query, --uri, *contacts, --projection, display_name,
                      --where, "starred=1 AND display_name!='{name}'"]
            contains: No result found.
      reference: [tap: Contacts, tap: "{name}", tap: Star]

    - id: real.message-send
      goal: Send {word} to {name}
      apps: [com.android.messaging]
      maxSteps: 9
      parameters:
        name: *someone
        word: {choice: [hello, thanks, sorry, yes, later, okay, coming, congrats]}
        # When the goal's person wrote, which decides their place among the other five.
        date:
          choice: [1773039900000, 1773040500000, 1773041100000,
                   1773041700000, 1773042300000, 1773042900000]
        a: *a
        b: *b
        c: *c
        d: *d
        e: *e
      setup:
        - *tidy
        - shell: [pm, clear, com.android.providers.telephony]
        - shell: [appops, set, com.android.shell, WRITE_SMS, allow]
        - shell: [content, insert, --uri, &inbox "content://sms/inbox",
                  --bind, &question "body:s:Are you free for lunch?",
                  --bind, "address:s:{a}", --bind, "date:l:1773040200000"]
        - shell: [content, insert, --uri, *inbox, --bind, *question,
                  --bind, "address:s:{b}", --bind, "date:l:1773040800000"]
        - shell: [content, insert, --uri, *inbox, --bind, *question,
                  --bind, "address:s:{c}", --bind, "date:l:1773041400000"]
        - shell: [content, insert, --uri, *inbox, --bind, *question,
                  --bind, "address:s:{d}", --bind, "date:l:1773042000000"]
        - shell: [content, insert, --uri, *inbox, --bind, *question,
                  --bind, "address:s:{e}", --bind, "date:l:1773042600000"]
        - shell: [content, insert, --uri, *inbox, --bind, *question,
                  --bind, "address:s:{name}", --bind, "date:l:{date}"]
      checks:
        - name: the message was sent
          shell:
            command: [content, query, --uri, &sent "content://sms/sent", --projection, "address:body"]
            contains: "address={name}, body={word}\n"
        - name: nothing else was sent
          shell:
            command: [content, query, --uri, *sent, --projection, body,
                      --where, "address!='{name}' OR body!='{word}'"]
            contains: No result found.
      reference: [tap: Messages, tap: "{name}", tap: Text message, type: "{word}", tap: Send]
