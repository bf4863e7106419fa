format: 1
id: contacts
name: Contacts
package: com.android.contacts
icon: account
color: "#1A73E8"

state:
  - >-
    create table contacts (
      id integer primary key autoincrement,
      name text not null,
      phone text not null,
      email text not null,
      starred integer not null default 0
    )
seed:
  - >-
    insert into contacts (name, phone, email)
    select name, printf('555%04d', draw('phone', name) % 10000), lower(name) || '@example.com'
    from people order by draw('order', name) limit 6

home: list
pages:
  list:
    title: Contacts
    actions:
      - {label: Search, icon: magnify, do: [open: search]}
    body:
      - each: select id, name, starred from contacts order by id
        row: &person
          title: "{name}"
          avatar: true
          badge: star
          badgeWhen: :starred
          do: [open: contact]
      - when: not exists (select 1 from contacts)
        text: No contacts yet
    fab: {label: Create contact, icon: plus, do: [open: create]}

  search:
    title: Search
    fields: {words: ""}
    body:
      - input: {field: words, hint: Search contacts, icon: magnify}
      - when: :words != ''
        each: >-
          select id, name, starred from contacts
          where instr(lower(name || ' ' || phone), lower(:words)) order by name
        row: *person

  contact:
    takes: [id]
    query: select name, phone, email, starred from contacts where id = :id
    actions:
      - {label: Edit, icon: pencil_outline, do: [open: edit]}
      - label: Star
        icon: star_outline
        when: not :starred
        do: [sql: "update contacts set starred = 1 where id = :id"]
      - label: Unstar
        icon: star
        when: :starred
        do: [sql: "update contacts set starred = 0 where id = :id"]
      - label: Delete
        icon: trash_can_outline
        do:
          - dialog:
              title: Delete contact?
              text: "{name} will be removed from this phone."
              buttons:
                - label: Cancel
                - label: Delete
                  do:
                    - sql: delete from contacts where id = :id
                    - toast: Contact deleted
    body:
      - id: contact_name
        profile: {name: "{name}"}
      - heading: Contact info
      - when: :phone != ''
        row: {title: "{phone}", icon: phone_outline, detail: Mobile}
      - when: :email != ''
        row: {title: "{email}", icon: email_outline, detail: Home}

  create:
    title: Create contact
    fields: {name: "", phone: "", email: ""}
    body:
      - input: &name {field: name, hint: Name, icon: account_outline}
      - input: &phone {field: phone, hint: Phone, icon: phone_outline}
      - input: &email {field: email, hint: Email, icon: email_outline}
      - when: trim(:name) != ''
        button:
          label: Save
          do:
            - sql: >-
                insert into contacts (name, phone, email)
                values (trim(:name), trim(:phone), trim(:email))
            - query: select last_insert_rowid() as id
            - back: true
            - open: contact

  edit:
    title: Edit contact
    takes: [id]
    query: select name, phone, email from contacts where id = :id
    fields: {name: "{name}", phone: "{phone}", email: "{email}"}
    body:
      - input: *name
      - input: *phone
      - input: *email
      - when: trim(:name) != ''
        button:
          label: Save
          do:
            - sql: >-
                update contacts set name = trim(:name), phone = trim(:phone), email = trim(:email)
                where id = :id
            - back: true
