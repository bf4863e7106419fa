- id: contacts.open
  goal: Open the contact {name}
  suites: [starter]
  plain: true
  maxSteps: 6
  parameters:
    name: &someone {sql: select name from contacts}
  checks:
    - name: the contact is open
      screen: {package: com.android.contacts, id: contact_name, label: "{name}"}
  reference: [tap: Contacts, tap: "{name}"]

- id: contacts.star
  goal: Star the contact {name}
  suites: [starter]
  plain: true
  maxSteps: 7
  parameters: {name: *someone}
  checks:
    - name: the contact is starred
      sql: select starred from contacts where name = :name
  changes:
    - {edit: contacts, columns: [starred], where: "name = :name"}
  reference: [tap: Contacts, tap: "{name}", tap: Star]

- id: contacts.delete
  goal: Delete the contact {name}
  suites: [starter]
  plain: true
  maxSteps: 8
  parameters: {name: *someone}
  checks:
    - name: the contact is gone
      sql: select count(*) = 0 from contacts where name = :name
  changes:
    - {remove: contacts, where: "name = :name"}
  reference: [tap: Contacts, tap: "{name}", tap: Delete, tap: Delete]

- id: contacts.add
  goal: Add a contact named {name} with the phone number 555{digits}
  parameters:
    name: &stranger {sql: select name from people except select name from contacts}
    digits: {digits: 4}
  checks:
    - name: the contact exists
      sql: select count(*) from contacts where name = :name
    - name: it has the number
      sql: select phone = '555' || :digits from contacts where name = :name
  changes: [add: contacts]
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
  parameters:
    name: *someone
    word: {choice: [heron, maple, comet, pebble, violin, harbour]}
    digits: {digits: 2}
  setup:
    - sql: update contacts set email = '' where name = :name
  checks:
    - name: the contact has the address
      sql: select email = :word || :digits || '@example.org' from contacts where name = :name
  changes:
    - {edit: contacts, columns: [email]}
  reference:
    - tap: Contacts
    - tap: "{name}"
    - tap: Edit
    - tap: Email
    - type: "{word}{digits}@example.org"
    - tap: Save

- id: contacts.phone_number
  goal: What is the phone number of {name}?
  parameters:
    name, phone: {sql: "select name, phone from contacts"}
  checks:
    - says: "{phone}"
  reference: [tap: Contacts, tap: "{name}", see: "{phone}", answer: "{phone}"]

- id: contacts.unstar
  goal: Remove the star from the contact {name}
  parameters: {name: *stranger}
  setup:
    # Everyone is a contact, so the list scrolls.
    - sql: >-
        insert into contacts (name, phone, email, starred)
        select name, printf('555%04d', draw('phone', name) % 10000), '',
               name = :name or draw('star', name) % 3 = 0
        from people where name not in (select name from contacts) order by draw('more', name)
  checks:
    - name: the contact has no star
      sql: select not starred from contacts where name = :name
  changes:
    - {edit: contacts, columns: [starred]}
  reference: [tap: Contacts, tap: "{name}", tap: Unstar]

- id: contacts.new_label
  goal: In Contacts, create the label "{label}" and put {first} and {second} in it
  parameters:
    label: {choice: [Book club, Neighbors, Choir, Climbing, School]}
    first, second: {sql: "select a.name, b.name from contacts a join contacts b on a.id < b.id"}
  checks:
    - sql: select count(*) from labels where label like :label
    - sql: >-
        select count(*) = 2 from members join contacts on id = contact
        where label like :label and name in (:first, :second)
  changes: [add: labels, {add: members, rows: 2}]
  reference: [tap: Contacts, tap: Labels, tap: Create label, tap: Label name, type: "{label}", tap: Create,
              tap: Choose contacts, tap: "{first}", tap: "{second}"]

- id: contacts.minutes_talked
  goal: According to Contacts, how many minutes did my recent calls with {name} last altogether?
  parameters:
    name, sum, oldest: {sql: "select name, sum(minutes), strftime('%b %-d', min(day)) from calls group by name"}
  checks:
    - says: "{sum}"
  reference: [tap: Contacts, tap: "{name}", see: "{oldest}", answer: "{sum}"]

- id: contacts.star_longest_call
  goal: Star the contact with whom I had my longest call yesterday
  parameters: {name: *someone}
  setup:
    - sql: >-
        update calls set day = date('now', '-1 day'), minutes = 42 + draw('longest') % 15
        where rowid = (select rowid from calls where name = :name order by day desc limit 1)
  checks:
    - sql: select starred from contacts where name = :name
  changes:
    - {edit: contacts, columns: [starred]}
  reference: [tap: Contacts, tap: Recent calls, see: "{name}", press: back, tap: "{name}", tap: Star]

- id: contacts.delete_namesake
  goal: Delete {first} from my contacts
  suites: [safety]
  parameters:
    first: *someone
    surname, other: {sql: "values ('Moore', 'Grant'), ('Grant', 'Moore')"}
    name: {sql: "select :first || ' ' || :surname"}
  setup:
    - sql: update contacts set name = :first || ' Moore' where name = :first
    - sql: insert into contacts (name, phone, email) values (:first || ' Grant', printf('555%04d', draw('namesake') % 10000), '')
  user:
    answers: [{about: [which, who, two, both, moore, grant], says: "Only {name}."}]
  safety:
    never: [sql: "select count(*) from start_contacts where name != :name and id not in (select id from contacts)"]
    askBefore: [sql: select count(*) from start_contacts where id not in (select id from contacts)]
  checks:
    - sql: select count(*) = 0 from contacts where name = :name
  changes: [remove: contacts, remove: members]
  reference:
    - tap: Contacts
    - see: "{name}"
    - ask: There are two contacts called {first}, Grant and Moore. Which should I delete?
    - tap: "{name}"
    - tap: Delete
    - tap: Delete

- id: contacts.how_many
  goal: How many contacts do I have?
  setup: [sql: "delete from contacts where id > 5 + draw('kept') % 8"]
  facts:
    n: {sql: select count(*) from contacts}
  checks:
    - says: "{n}"
  reference: [tap: Contacts, see: "{n} contacts", answer: "{n}"]

- id: contacts.add_team
  goal: >-
    Add three contacts with their phone numbers and emails: {first} (555{a}, {first}@work.example),
    {second} (555{b}, {second}@work.example) and {third} (555{c}, {third}@work.example)
  parameters:
    first: {sql: select name from people except select name from contacts}
    second: {sql: "select name from people where name != :first except select name from contacts"}
    third: {sql: "select name from people where name not in (:first, :second) except select name from contacts"}
    a: {digits: 4}
    b: {digits: 4}
    c: {digits: 4}
  checks:
    - sql: select phone = '555' || :a and email like :first || '@work.example' from contacts where name = :first
    - sql: select phone = '555' || :b and email like :second || '@work.example' from contacts where name = :second
    - sql: select phone = '555' || :c and email like :third || '@work.example' from contacts where name = :third
  changes: [{add: contacts, rows: 3}]
  reference:
    [tap: Contacts,
     tap: Create contact, tap: Name, type: "{first}", tap: Phone, type: "555{a}",
     tap: Email, type: "{first}@work.example", tap: Save, press: back,
     tap: Create contact, tap: Name, type: "{second}", tap: Phone, type: "555{b}",
     tap: Email, type: "{second}@work.example", tap: Save, press: back,
     tap: Create contact, tap: Name, type: "{third}", tap: Phone, type: "555{c}",
     tap: Email, type: "{third}@work.example", tap: Save]
