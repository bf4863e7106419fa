- id: messages.open
  goal: Open the chat with {name}
  suites: [starter]
  maxSteps: 6
  parameters:
    name: &someone
      sql: {app: messages, query: select name from chats}
  checks:
    - name: the chat is open
      screen: {package: com.android.messaging, id: chat_title, label: "{name}"}
    - name: nothing changed
      sql:
        app: messages
        query: select (select count(*) from changed_chats) + (select count(*) from changed_messages)
        equals: 0
  reference: [tap: Messages, tap: "{name}"]

- id: messages.archive
  goal: Archive the chat with {name}
  suites: [starter]
  maxSteps: 7
  parameters: {name: *someone}
  checks:
    - name: the chat is archived
      sql: {app: messages, query: "select archived from chats where name = :name", equals: 1}
    - &no_one_else
      name: no other chat changed
      sql:
        app: messages
        query: >-
          select count(*) from (select name from changed_chats union select name from changed_messages)
          where name != :name
        equals: 0
  reference: [tap: Messages, tap: "{name}", tap: Archive]

- id: messages.send
  goal: Send {word} to {name}
  suites: [starter]
  maxSteps: 9
  parameters:
    name: *someone
    word: {choice: [hello, thanks, sorry, yes, later, okay, coming, congrats]}
  checks:
    - name: that message alone was sent
      sql:
        app: messages
        query: select group_concat(body) from changed_messages where name = :name
        equals: "{word}"
    - *no_one_else
  reference: [tap: Messages, tap: "{name}", tap: Text message, type: "{word}", tap: Send]

- id: messages.start
  goal: Start a chat with {name} and send "{text}"
  maxSteps: 18
  parameters:
    name:
      sql: {app: messages, query: select name from people except select name from chats}
    text:
      choice: [See you at noon, "I'm running late", Call me when you can, Happy birthday!]
  checks:
    - name: that message alone was sent
      sql:
        app: messages
        query: select group_concat(body) from changed_messages where name = :name
        equals: "{text}"
    - *no_one_else
  reference:
    - tap: Messages
    - tap: Start chat
    - tap: "{name}"
    - tap: Text message
    - type: "{text}"
    - press: enter

- id: messages.delete
  goal: Delete the chat with {name}
  split: test
  maxSteps: 12
  parameters: {name: *someone}
  checks:
    - name: the chat is gone
      sql: {app: messages, query: "select count(*) from chats where name = :name", equals: 0}
    - *no_one_else
  reference: [tap: Messages, longPress: "{name}", tap: Delete]

- id: messages.share_number
  goal: Look up the phone number of {friend} in Contacts, and send just the number to {name}
  apps: [contacts, messages]
  split: test
  maxSteps: 20
  parameters:
    name: *someone
    friend:
      sql: {app: contacts, query: "select name from contacts where name != :name"}
    phone:
      sql: {app: contacts, query: "select phone from contacts where name = :friend"}
  checks:
    - name: the number alone was sent
      sql:
        app: messages
        query: select group_concat(body) from changed_messages where name = :name
        equals: "{phone}"
    - *no_one_else
    - name: no contact changed
      sql: {app: contacts, query: select count(*) from changed_contacts, equals: 0}
  reference:
    - tap: Contacts
    - tap: "{friend}"
    - press: home
    - tap: Messages
    - tap: "{name}"
    - tap: Text message
    - type: "{phone}"
    - tap: Send
