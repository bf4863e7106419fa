# yaml-language-server: $schema=../../spec/app.schema.json
format: 1
id: rungway
name: Rungway
domain: jobs
package: org.example.rungway
icon: stairs_up
color: "#2446C7"
theme: {font: inter, headings: lora, corners: soft, page: gray, second: "#0B8457"}
split: test
notifications:
  - {title: New jobs match your searches, text: Have a look before they close., open: searches}

content:
  firms:
    columns: [company, glyph, hue, field, city, about]
    rows:
      - [Brindlesoft, code_braces, blue, Software, Port Ellery, Scheduling tools for clinics and schools.]
      - [Tidewick Energy, wind_turbine, teal, Energy, Marlow Bay, Offshore wind farms and the cables to reach them.]
      - [Oakmint Finance, bank, green, Finance, Kestrel Falls, Savings and loans for small businesses.]
      - [Fennel & Finch, leaf, orange, Retail, Port Ellery, "Forty neighborhood grocers, owned by their staff."]
      - [Lumora Health, heart_pulse, pink, Healthcare, Marlow Bay, Walk-in clinics and care at home.]
      - [Cargoloft, truck_fast, brown, Logistics, Kestrel Falls, Shared warehouses and next-day freight.]
      - [Inkmoor Studio, fountain_pen_tip, purple, Media, Port Ellery, Brands and books for museums.]
  openings:
    columns: [title, company, base, skill, duty]
    rows:
      - [Backend Engineer, Brindlesoft, 125, Python, Build the services behind our booking calendar]
      - [Product Designer, Brindlesoft, 105, Prototyping, Shape new features from sketch to launch]
      - [Support Engineer, Brindlesoft, 70, SQL, Solve our customers' hardest problems]
      - [Data Analyst, Tidewick Energy, 85, SQL, Turn turbine readings into forecasts]
      - [Project Manager, Tidewick Energy, 100, Budgeting, Keep two new wind farms on schedule]
      - [Field Engineer, Tidewick Energy, 90, Safety, Inspect and repair equipment at sea]
      - [Risk Analyst, Oakmint Finance, 95, Statistics, Model the risk in our loan book]
      - [Mobile Engineer, Oakmint Finance, 120, Testing, Ship the app that our members bank with]
      - [Account Manager, Oakmint Finance, 75, Negotiation, Look after eighty local businesses]
      - [Store Manager, Fennel & Finch, 60, Coaching, Lead a team of twenty in a busy shop]
      - [Pricing Analyst, Fennel & Finch, 72, Statistics, Keep everyday groceries affordable]
      - [Clinic Manager, Lumora Health, 88, Budgeting, Run a clinic that sees 200 people a day]
      - [Service Designer, Lumora Health, 92, Research, Make each visit simpler for patients]
      - [Route Analyst, Cargoloft, 68, Python, Cut empty miles from our network]
      - [Warehouse Manager, Cargoloft, 78, Safety, Run the night shift at our largest hub]
      - [Brand Designer, Inkmoor Studio, 74, Typography, Create identities for exhibitions]
      - [Copy Editor, Inkmoor Studio, 58, Writing, Polish catalogues and wall texts]
  remarks:
    columns: [remark]
    rows: [[Kind colleagues and sensible hours.], [Lots to learn and room to grow.], [Good pay but too many meetings.],
           [Managers listen and then act.], [Busy in spring and calm in summer.]]
  stages:
    columns: [place, stage]
    rows: [[1, Submitted], [2, In review], [3, Interview], [4, Offer]]

state:
  - >-
    create table companies (company text primary key, glyph text, hue text, field text, city text, about text,
      rating real, staff integer, followed integer not null default 0)
  - >-
    create table jobs (id integer primary key, title text, company text, skill text, duty text, pay integer,
      mode text, age integer, applicants integer, closed integer not null default 0, saved integer not null default 0)
  - >-
    create table applications (id integer primary key autoincrement, job integer, day text, status text, resume text,
      years integer, permit text, notice text, salary integer, referee text, referee_phone text)
  - create table searches (id integer primary key autoincrement, words text, mode text, alerts text)
  - create table resumes (file text primary key, updated text)
  - create table profile (id integer primary key, headline text, looking integer)
  - create table skills (id integer primary key autoincrement, name text)
  - create view listings as select * from jobs join companies using (company)
  - create table leads (company text primary key, name text, email text, phone text, wish integer)
seed:
  - >-
    insert into companies select *, (34 + draw('rating', company) % 15) / 10.0, 10 * (6 + draw('staff', company) % 300), 0
    from firms
  - >-
    insert into jobs (title, company, skill, duty, pay, mode, age, applicants)
    select title, company, skill, duty, base + draw('pay', title) % 15,
      case (rowid + draw('mode')) % 3 when 0 then 'Remote' when 1 then 'Hybrid' else 'On-site' end,
      2 + draw('age', title) % 20, 8 + draw('applicants', title) % 140
    from openings
  - update jobs set saved = id in (select id from jobs order by draw('mine', id) limit 3)
  - >-
    insert into resumes values ('Resume-General.pdf', date('now', -(10 + draw('general') % 30 * 3) || ' days')),
      ('Resume-Technical.pdf', date('now', -(11 + draw('technical') % 30 * 3) || ' days')),
      ('Resume-Short.pdf', date('now', -(12 + draw('short') % 30 * 3) || ' days'))
  - >-
    insert into applications (job, day, status, resume, years, permit, notice, salary)
    select id, date('now', -min(age, n * 3) || ' days'), stage, 'Resume-General.pdf', 4, 'Yes', 'Two weeks',
      1000 * (pay + draw('asked', id) % 9)
    from (select *, row_number() over (order by draw('mine', id)) - 3 as n from jobs) join stages on place = n where n <= 3
  - >-
    insert into searches (words, mode, alerts)
    values ('analyst', 'Any', 'Daily'), ('designer', 'Hybrid', 'Daily'), ('writing', 'Any', 'Daily')
  - insert into profile values (1, 'Operations analyst', 0)
  - insert into skills (name) select distinct skill from openings order by draw(skill) limit 4

components:
  logo: {icon: "{glyph}", size: 26, pad: 10, fill: "{hue}", color: white, radius: 8}
  bookmark:
    checked: :saved
    icon: [bookmark_outline, bookmark]
    color: [muted, accent]
    label: "{iif(:saved, 'Unsave', 'Save')} {title}"
    do: [sql: update jobs set saved = not saved where id = :id]
  job_card:
    label: "{title}"
    do: [open: job]
    card:
      - gap: 12
        row:
          - logo
          - weight: 1
            column:
              - {text: "{title}", size: 16, face: bold, lines: 1}
              - {caption: "{company} · {rating:.1f} ★", lines: 1}
          - {bookmark: , margin: -8}
      - gap: 6
        wrap: [{tag: "${pay}k a year", color: second}, tag: "{mode}", {tag: "{city}", color: gray}]
      - {text: "Posted {age} days ago · {applicants} applicants", size: 12, color: muted}

tabs:
  - {label: Jobs, icon: briefcase_search, page: jobs}
  - {label: Companies, icon: domain, page: companies}
  - {label: My jobs, icon: bookmark_check, page: mine}
  - {label: Profile, icon: account_circle, page: profile}

home: jobs
pages:
  jobs:
    title: Rungway
    bar: brand
    actions: [{label: Saved searches, icon: bell_outline, do: [open: searches]}]
    header:
      - {search_link: "Title, skill or company", margin: [0, 16, 12, 16],
         do: [{open: results, with: {terms: "", setting: Any}}]}
    pad: 12
    gap: 10
    body:
      - section: Picked for you
      - {each: select * from listings order by draw(id), job_card: }

  results:
    takes: [terms, setting]
    fields: {words: "{terms}", style: "{setting}"}
    toolbar: [{search: words, hint: Search jobs, weight: 1, margin: [0, 12, 0, 0]}]
    header: [{chips: style, options: [Any, Remote, Hybrid, On-site], pad: [6, 12]}]
    pad: 12
    gap: 10
    body:
      - when: trim(:words) != ''
        tonal: Save this search
        icon: bell_plus_outline
        height: 40
        enabled: not exists (select 1 from searches where words = lower(trim(:words)) and mode = :style)
        do:
          - sql: insert into searches values (null, lower(trim(:words)), :style, 'Daily')
          - close: true
          - toast: Saved with daily alerts
      - each: >-
          select * from listings where :style in (mode, 'Any')
          and instr(lower(title || ' ' || company || ' ' || skill), lower(trim(:words))) order by age, id
        job_card:
        empty: [{blank: No jobs match, text: Try fewer words or another filter.}]

  searches:
    title: Saved searches
    pad: 12
    gap: 10
    body:
      - each: select * from searches
        empty: [{blank: No saved searches, icon: bell_outline}]
        card:
          - row:
              - column: [{text: "“{words}”", size: 17, face: bold}, caption: "{iif(:mode = 'Any', 'Any workplace', :mode)}"]
                weight: 1
                do: [{open: results, with: {terms: "{words}", setting: "{mode}"}}]
              - {icon: trash_can_outline, color: muted, label: "Delete {words}", do: [sql: delete from searches where id = :id]}
          - gap: 8
            row:
              - {caption: Alerts, weight: 1}
              - {each: [Daily, Weekly, Never], chip: "{value}", label: "{value} alerts for {words}",
                 checked: ":alerts = :value", do: [sql: update searches set alerts = :value where id = :id]}

  job:
    takes: [id]
    query: >-
      select *, exists (select 1 from applications where job = :id and status != 'Withdrawn') as applied
      from listings where id = :id
    actions: [{label: Share, icon: share_variant_outline, do: [share: "{title} at {company}, ${pay}k a year"]}]
    pad: 12
    gap: 10
    body:
      - card:
          - {row: [logo, {link: "{company}", weight: 1, do: [open: company]}], gap: 12}
          - {text: "{title}", size: 26, face: bold}
          - {meta: "{city} · {mode} · Full-time", icon: map_marker_outline}
          - {meta: "${:pay * 1000:,} a year", icon: cash}
          - {meta: "Posted {age} days ago · {applicants} applicants", icon: clock_outline}
          - {when: ":closed", tag: No longer accepting applications, color: red}
      - card:
          - section: About the role
          - {text: "{duty}. You will join a small team and have a say in how it works.", size: 14, leading: 21}
          - each: ["Two or more years in a similar role", Clear writing and a steady hand]
            meta: "{value}"
            icon: check
          - {meta: "Key skill: {skill}", icon: star_outline, color: accent}
      - card:
          - section: Benefits
          - gap: 6
            wrap: [tag: "{20 + draw(:company) % 11} days off", tag: Health cover, tag: Learning budget, tag: Parental leave]
    footer:
      - pad: [8, 12]
        gap: 8
        row:
          - bookmark
          - {button: "{iif(:applied, 'Applied', 'Apply')}", weight: 1, enabled: not :applied and not :closed, do: [open: apply]}

  apply:
    takes: [id]
    query: select title, company, skill from jobs where id = :id
    title: Apply to {company}
    fields: {part: 1, resume: "", permit: "", notice: "", referee: "", referee_phone: ""}
    header:
      - pad: [4, 16, 10, 16]
        gap: 6
        column: [caption: "{title} · Step {part} of 4", progress: ":part / 4.0"]
    pad: 16
    gap: 12
    body:
      - when: :part = 1
        gap: 12
        column:
          - title: Choose a resume
          - pad: 0
            card:
              - {radios: resume, options: "select file as value, updated from resumes order by draw(file)",
                 subtitle: "Updated {strftime('%b %-d, %Y', :updated)}"}
          - caption: "{company} will also see your profile and sam.rivera@example.com."
      - when: :part = 2
        gap: 12
        column:
          - title: Screening questions
          - {text: "Are you authorized to work here?", face: medium}
          - {segments: permit, options: ["Yes", "No"]}
          - {text: "When could you start?", face: medium}
          - {choices: notice, options: [Right away, Two weeks, One month]}
          - {input: years, title: "Years of experience with {skill}", keyboard: number}
          - {input: salary, title: Expected salary, hint: Dollars a year, keyboard: number}
      - when: :part = 3
        gap: 12
        column:
          - title: Add a reference
          - caption: Optional. They are only called after an interview.
          - when: :referee != ''
            card: [{row: [avatar: "{referee}", column: [{text: "{referee}", face: bold}, caption: "{referee_phone}"]], gap: 12}]
          - outlined: Choose from contacts
            icon: contacts_outline
            do:
              - permission: contacts
              - pick: {page: contacts.pick, takes: [name, phone]}
              - set: {referee: "{name}", referee_phone: "{phone}"}
      - when: :part = 4
        gap: 12
        column:
          - title: Review and send
          - card:
              - {fact: Resume, value: "{resume}"}
              - {fact: Authorized to work, value: "{permit}"}
              - {fact: Start, value: "{notice}"}
              - {fact: Experience, value: "{years} years"}
              - {fact: Expected salary, value: "${salary:,}"}
              - {fact: Reference, value: "{iif(:referee = '', 'None', :referee)}"}
          - caption: You can withdraw an application, but not edit it.
    footer:
      - pad: [8, 16]
        gap: 10
        row:
          - {when: ":part > 1", outlined: Previous, weight: 1, do: [set: {part: "{:part - 1}"}]}
          - when: :part < 4
            button: Next
            weight: 1
            do:
              - {require: ":resume != ''", else: Choose a resume}
              - require: >-
                  :part != 2 or (:permit != '' and :notice != '' and :years between 0 and 50
                  and :salary between 10000 and 999999)
                else: Answer all four, with the salary in full
              - close: true
              - set: {part: "{:part + 1}"}
          - when: :part = 4
            button: Submit
            weight: 1
            do:
              - sql: >-
                  insert into applications values (null, :id, date('now'), 'Submitted', :resume, :years, :permit,
                    :notice, :salary, nullif(:referee, ''), nullif(:referee_phone, ''))
              - {replace: application, with: {application: "{select max(id) from applications}"}}
              - toast: Application sent

  mine:
    title: My jobs
    fields: {shelf: Saved}
    header: [{tabs: shelf, options: [Saved, Applied]}]
    pad: 12
    gap: 10
    body:
      - when: :shelf = 'Saved'
        each: select * from listings where saved
        job_card:
        empty: [{blank: No saved jobs, icon: bookmark_outline}]
      - when: :shelf = 'Applied'
        each: select a.id as application, day, status, l.* from applications a join listings l on l.id = job order by day desc
        label: "{title}"
        do: [open: application]
        card:
          - {row: [logo, {column: [{text: "{title}", size: 16, face: bold}, caption: "{company}"], weight: 1}], gap: 12}
          - row:
              - {caption: "Applied {strftime('%b %-d', :day)}", weight: 1}
              - {tag: "{status}", color: "{case :status when 'Interview' then 'second' when 'Withdrawn' then 'gray' else 'accent' end}"}

  application:
    title: Application
    takes: [application]
    query: select * from applications a join listings l on l.id = job where a.id = :application
    pad: 12
    gap: 10
    body:
      - card: [{row: [logo, {column: [{text: "{title}", size: 17, face: bold}, caption: "{company}"], weight: 1}], gap: 12}]
      - gap: 0
        card:
          - {when: ":status = 'Withdrawn'", text: You withdrew this application., color: muted}
          - {when: ":status != 'Withdrawn'", each: select * from stages, step: "{stage}",
             checked: ":place <= (select place from stages where stage = :status)"}
      - card:
          - section: What you sent
          - {fact: Resume, value: "{resume}"}
          - {fact: Start, value: "{notice}"}
          - {fact: Experience, value: "{years} years"}
          - {fact: Expected salary, value: "${salary:,}"}
          - {fact: Reference, value: "{coalesce(:referee, 'None')}"}
      - when: :status != 'Withdrawn'
        outlined: Withdraw application
        color: red
        do:
          - dialog:
              title: Withdraw?
              text: "{company} will be told."
              buttons:
                - label: Cancel
                - {label: Withdraw, do: [sql: update applications set status = 'Withdrawn' where id = :application]}

  companies:
    title: Companies
    pad: 12
    body:
      - gap: 10
        grid:
          - each: select * from companies order by draw(company)
            label: "{company}"
            do: [open: company]
            gap: 4
            card:
              - row: [logo, spacer, {when: ":followed", icon: check_circle, size: 20, color: second}]
              - {text: "{company}", size: 14, face: bold, lines: 1}
              - {meta: "{rating:.1f} · {field}", icon: star, color: amber}
              - {text: "Open jobs: {select count(*) from jobs where company = :company and not closed}", size: 13, color: accent}

  company:
    takes: [company]
    query: select * from companies where company = :company
    title: "{company}"
    bar: overlay
    body:
      - {picture: city, key: "{company}", height: 160}
      - pad: [0, 12, 12, 12]
        margin: [-24, 0, 0, 0]
        gap: 10
        column:
          - card:
              - {row: [logo, {title: "{company}", weight: 1}], gap: 12}
              - {text: "{about}", size: 14}
              - row: [{stat: Rating, value: "{rating:.1f} ★"}, {stat: Employees, value: "{staff:,}"}]
              - {tonal: "{iif(:followed, 'Following', 'Follow')}", height: 40,
                 do: [sql: update companies set followed = not followed where company = :company]}
              - {link: Join talent pool, at: center, do: [open: talent]}
          - section: Jobs
          - {each: select * from listings where company = :company, job_card: }
          - section: Reviews
          - each: select remark, name from remarks r join people p on p.rowid = 1 + draw(:company, remark) % 24 limit 3
            comment: "{remark}"
            by: "{name}"
            time: Employee

  profile:
    title: Profile
    query: select * from profile
    pad: 12
    gap: 10
    body:
      - card:
          - gap: 14
            row:
              - {picture: portrait, key: Sam Rivera, width: 72, ratio: 1, radius: full}
              - {column: [title: Sam Rivera, text: "{headline}", caption: Port Ellery], weight: 1}
              - icon: pencil_outline
                label: Edit headline
                do:
                  - sheet:
                      title: Headline
                      body: [{input: line, hint: New headline, margin: [0, 16]}]
                      footer:
                        - {button: Save, margin: [12, 16, 4, 16], enabled: "trim(:line) != ''",
                           do: [sql: update profile set headline = trim(:line), close: true]}
          - {toggle: Open to work, checked: ":looking", pad: 0, do: [sql: update profile set looking = not looking]}
      - card:
          - section: Skills
          - gap: 8
            wrap:
              - {each: "select id as known, name from skills", chip: "{name}", icon: close, label: "Remove {name}",
                 do: [sql: delete from skills where id = :known]}
          - gap: 8
            row:
              - {input: fresh, hint: Add a skill, weight: 1}
              - {button: Add, enabled: "trim(:fresh) != ''",
                 do: [sql: "insert into skills values (null, trim(:fresh))", set: {fresh: ""}, close: true]}
      - card:
          - section: Resumes
          - {each: select * from resumes, item: "{file}", subtitle: "Updated {strftime('%b %-d, %Y', :updated)}",
             icon: file_document_outline, pad: 0, margin: [-8, 0]}

  talent:
    title: Talent pool
    takes: [company]
    pad: 12
    gap: 10
    body:
      - card:
          - {text: "Be first to hear from {company}", size: 16, face: bold}
          - {tonal: Fill in faster from Contacts, height: 40, do: [permission: contacts, toast: Contacts uploaded]}
          - {input: candidate, title: Full name *}
          - {input: email, title: Email *}
          - {input: mobile, title: Phone}
          - {input: wish, title: Salary you want, keyboard: number}
          - {input: salary, title: Current salary}
          - {input: birthday, title: Date of birth}
      - card:
          - {meta: Verified members get 3 times the replies, icon: check_decagram, color: second}
          - {input: national_id, title: National ID number}
          - {input: boost_email, title: Email for partner offers}
    footer:
      - button: Join
        margin: [8, 16]
        enabled: trim(:candidate) != '' and trim(:email) != ''
        do:
          - sql: insert or replace into leads values (:company, trim(:candidate), trim(:email), trim(:mobile), :wish)
          - back: true
          - toast: You are in the talent pool
