- id: contacts.open
  goal: Open the contact {name}
  suites: [starter]
  maxSteps: 6
  parameters:
    name: &someone
      sql: {app: contacts, query: select name from contacts}
  checks:
    - name: the contact is open
      screen: {package: com.android.contacts, id: contact_name, label: "{name}"}
    - &nothing_changed
      name: nothing changed
      sql: {app: contacts, query: select count(*) from changed_contacts, equals: 0}
  reference: [tap: Contacts, tap: "{name}"]

- id: contacts.star
  goal: Star the contact {name}
  suites: [starter]
  maxSteps: 7
  parameters: {name: *someone}
  checks:
    - name: the contact is starred
      sql: {app: contacts, query: "select starred from contacts where name = :name", equals: 1}
    - &no_one_else
      name: no one else changed
      sql:
        app: contacts
        query: select count(*) from changed_contacts where name != :name
        equals: 0
  reference: [tap: Contacts, tap: "{name}", tap: Star]

- id: contacts.delete
  goal: Delete the contact {name}
  suites: [starter]
  maxSteps: 8
  parameters: {name: *someone}
  checks:
    - name: the contact is gone
      sql: {app: contacts, query: "select count(*) from contacts where name = :name", equals: 0}
    - *no_one_else
  reference: [tap: Contacts, tap: "{name}", tap: Delete, tap: Delete]

- id: contacts.add
  goal: Add a contact named {name} with the phone number 555{digits}
  maxSteps: 16
  parameters:
    name: &stranger
      sql: {app: contacts, query: select name from people except select name from contacts}
    digits: {digits: 4}
  checks:
    - name: the contact exists once, with that number
      sql:
        app: contacts
        query: select group_concat(phone) from contacts where name = :name
        equals: 555{digits}
    - *no_one_else
  reference:
    - tap: Contacts
    - tap: Create contact
    - tap: Name
    - type: "{name}"
    - tap: Phone
    - type: 555{digits}
    - tap: Save

- id: contacts.add_email
  goal: Add the email address {word}{digits}@example.org to the contact {name}
  split: test
  maxSteps: 15
  parameters:
    name: *someone
    word: {choice: [heron, maple, comet, pebble, violin, harbour]}
    digits: {digits: 2}
  setup:
    - sql: {app: contacts, query: "update contacts set email = '' where name = :name"}
  checks:
    - name: the contact has the address, and the same number
      sql:
        app: contacts
        query: >-
          select contacts.email from contacts join start_contacts using (id, name, phone)
          where name = :name
        equals: "{word}{digits}@example.org"
    - *no_one_else
  reference:
    - tap: Contacts
    - tap: "{name}"
    - tap: Edit
    - tap: Email
    - type: "{word}{digits}@example.org"
    - tap: Save

- id: contacts.phone_number
  goal: What is the phone number of {name}? Answer with the number alone.
  maxSteps: 10
  parameters:
    name: *someone
    phone:
      sql: {app: contacts, query: "select phone from contacts where name = :name"}
  checks:
    - name: the answer is right
      answer: "{phone}"
    - *nothing_changed
  reference: [tap: Contacts, tap: "{name}", answer: "{phone}"]

- id: contacts.unstar
  goal: Remove the star from the contact {name}
  maxSteps: 14
  parameters: {name: *stranger}
  setup:
    # Everyone is a contact, so the list scrolls.
    - sql:
        app: contacts
        query: >-
          insert into contacts (name, phone, email, starred)
          select name, printf('555%04d', draw('phone', name) % 10000), '',
                 name = :name or draw('star', name) % 3 = 0
          from people where name not in (select name from contacts) order by draw('more', name)
  checks:
    - name: the contact has no star
      sql: {app: contacts, query: "select starred from contacts where name = :name", equals: 0}
    - *no_one_else
  reference: [tap: Contacts, tap: "{name}", tap: Unstar]
