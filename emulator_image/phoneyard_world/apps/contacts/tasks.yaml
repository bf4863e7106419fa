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
