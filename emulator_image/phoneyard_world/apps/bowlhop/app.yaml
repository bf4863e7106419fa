# yaml-language-server: $schema=../../spec/app.schema.json
format: 1
id: bowlhop
name: Bowlhop
domain: food
package: com.bowlhopapp.eats
icon: moped
color: "#E8431F"
theme: {font: dm_sans, corners: round, second: "#0E7C5A"}
scratch: [searches]
notifications:
  - {title: "Lunch is on its way down", text: "Take 20% off with LUNCH20 until 2 PM.", open: offers}

content:
  cuisines:
    columns: [cuisine, emoji]
    rows: [[Pizza, 🍕], [Japanese, 🍣], [Burgers, 🍔], [Healthy, 🥗], [Mexican, 🌮], [Indian, 🍛],
           [Bakery, 🥐]]
  places:
    columns: [id, name, cuisine, emoji, street]
    rows:
      - [1, Forno Basso, Pizza, 🍕🥗🍷, 14 Alder Street]
      - [2, Slice Parade, Pizza, 🍕🥤🍗, 203 Canal Road]
      - [3, Kumo Ramen, Japanese, 🍜🥟🍵, 8 Lantern Lane]
      - [4, Sora Sushi Bar, Japanese, 🍣🍤🍙, 51 Harbor Walk]
      - [5, Patty Shack, Burgers, 🍔🍟🥤, 77 Foundry Avenue]
      - [6, Ember & Bun, Burgers, 🍔🧅🥓, 9 Mill Square]
      - [7, Green Fork, Healthy, 🥗🥑🍓, 120 Orchard Way]
      - [8, Taco Lumbre, Mexican, 🌮🌯🥑, 33 Mission Row]
      - [9, Saffron Door, Indian, 🍛🫓🥭, 62 Juniper Street]
      - [10, Crumb Club, Bakery, 🥐🍰☕, 5 Linden Court]
      - [11, Root & Sprout, Healthy, 🥙🥕🍵, 46 Fern Street]
      - [12, Casa Nopal, Mexican, 🌯🌽🍹, 18 Adobe Road]
      - [13, Tiffin House, Indian, 🥘🍚🌶️, 90 Cedar Parade]
      - [14, Early Bird Oven, Bakery, 🥞🍩🥯, 27 Dovecote Lane]
  recipes:
    columns: [cuisine, name, course, emoji, base, about]
    rows:
      - [Pizza, Margherita, Mains, 🍕, 11, "San Marzano tomato, mozzarella and basil"]
      - [Pizza, Hot Honey Pepperoni, Mains, 🍕, 14, "Crisp pepperoni, chili honey and ricotta"]
      - [Pizza, Spaghetti Pomodoro, Mains, 🍝, 12, Slow-cooked tomato sauce and parmesan]
      - [Pizza, Garlic Bread, Sides, 🥖, 5, Baked with herb butter]
      - [Pizza, Tiramisu, Sweets, 🍰, 6, "Espresso, mascarpone and cocoa"]
      - [Japanese, Tonkotsu Ramen, Mains, 🍜, 14, "Pork broth, soft egg and spring onion"]
      - [Japanese, Salmon Nigiri, Mains, 🍣, 13, Six pieces with fresh wasabi]
      - [Japanese, Teriyaki Bento, Mains, 🍱, 15, "Glazed chicken, rice and pickles"]
      - [Japanese, Pork Gyoza, Sides, 🥟, 6, Five pan-fried dumplings]
      - [Japanese, Matcha Dango, Sweets, 🍡, 4, Chewy rice dumplings on a skewer]
      - [Burgers, Double Smash, Mains, 🍔, 12, "Two patties, cheddar and house sauce"]
      - [Burgers, Buttermilk Chicken, Mains, 🍗, 11, With slaw and pickles]
      - [Burgers, Chili Dog, Mains, 🌭, 8, "Beef chili, mustard and onion"]
      - [Burgers, Skin-on Fries, Sides, 🍟, 4, Twice cooked with sea salt]
      - [Burgers, Fudge Sundae, Sweets, 🍨, 5, Vanilla ice cream and warm fudge]
      - [Healthy, Harvest Bowl, Mains, 🥗, 12, "Kale, sweet potato, almonds and feta"]
      - [Healthy, Falafel Wrap, Mains, 🥙, 10, "Hummus, cucumber and tahini"]
      - [Healthy, Avocado Toast, Mains, 🥑, 9, On seeded rye with lime]
      - [Healthy, Lentil Soup, Sides, 🍲, 6, With lemon and cumin]
      - [Healthy, Berry Parfait, Sweets, 🍓, 5, "Yogurt, granola and berries"]
      - [Mexican, Tacos al Pastor, Mains, 🌮, 11, Three tacos with pork and pineapple]
      - [Mexican, Asada Burrito, Mains, 🌯, 13, "Steak, rice, beans and salsa verde"]
      - [Mexican, Chicken Tamales, Mains, 🫔, 10, Steamed in corn husks]
      - [Mexican, Street Corn, Sides, 🌽, 5, "Cotija, chili and lime"]
      - [Mexican, Caramel Flan, Sweets, 🍮, 5, Baked vanilla custard]
      - [Indian, Butter Chicken, Mains, 🍛, 15, Tomato and cream curry with basmati]
      - [Indian, Lamb Biryani, Mains, 🥘, 16, Layered with saffron and fried onion]
      - [Indian, Chana Masala, Mains, 🍲, 11, Chickpeas with ginger and tomato]
      - [Indian, Garlic Naan, Sides, 🫓, 3, Fresh from the tandoor]
      - [Indian, Mango Kulfi, Sweets, 🥭, 5, With crushed pistachio]
      - [Bakery, Smoked Salmon Bagel, Mains, 🥯, 10, "Cream cheese, capers and dill"]
      - [Bakery, Club Sandwich, Mains, 🥪, 9, On toasted sourdough]
      - [Bakery, Pancake Stack, Mains, 🥞, 9, With maple syrup and butter]
      - [Bakery, Butter Croissant, Sides, 🥐, 3, Baked this morning]
      - [Bakery, Glazed Doughnut, Sweets, 🍩, 3, Dipped in dark chocolate]
  portions:
    columns: [value, extra]
    rows: [[Regular, 0], [Large, 2.5]]
  promos:
    columns: [code, title, percent, minimum, emoji, fill]
    rows:
      - [LUNCH20, Lunch for less, 20, 15, 🥪, "accent >> orange"]
      - [FEAST30, Feed the whole table, 30, 40, 🍕, "second >> teal"]
      - [TREAT10, A little treat, 10, 5, 🍩, "purple >> pink"]

state:
  - >-
    create table shops (id integer primary key, name text, cuisine text, emoji text, street text,
      rating real, reviews integer, minutes integer, fee real, saved integer not null default 0)
  - >-
    create table dishes (id integer primary key, shop integer references shops, name text,
      course text, emoji text, about text, price real, sold_out integer not null default 0)
  - >-
    create table cart (id integer primary key, dish integer references dishes, portion text,
      quantity integer, note text not null default '')
  - >-
    create table addresses (id integer primary key, title text not null, street text not null,
      notes text not null default '')
  - >-
    create table orders (id integer primary key, shop integer references shops, day text,
      status text, address text, slot text, tip real, promo text, total real, courier text,
      stars integer, review text)
  - >-
    create table items (id integer primary key, ticket integer references orders,
      dish integer references dishes, portion text, quantity integer, note text, cost real)
  - create table chat (id integer primary key, ticket integer, body text, mine integer)
  - create table searches (words text primary key)
  - >-
    create view basket as
    select cart.*, d.name, d.emoji, d.shop, quantity * (price + extra) as cost
    from cart join dishes d on d.id = dish join portions on value = portion
  - >-
    create table reservations (id integer primary key, shop integer references shops, party integer, slot text,
      guest text, phone text, allergies text)
seed:
  - >-
    insert into shops
    select *, (38 + draw('rating', id) % 12) / 10.0, 80 + draw('reviews', id) % 900,
      15 + 5 * (draw('minutes', id) % 7), draw('fee', id) % 4 * 0.99, draw('saved', id) % 5 = 0
    from places
  - >-
    insert into dishes (shop, name, course, emoji, about, price)
    select s.id, r.name, course, r.emoji, about, base + draw('price', s.id, r.name) % 6 * 0.5 + 0.25
    from shops s join recipes r using (cuisine) order by s.id, draw('dish', s.id, r.name)
  - >-
    insert into addresses (title, street) values
      ('Home', (10 + draw('home') % 80) || ' Maple Avenue'),
      ('Work', (100 + draw('work') % 400) || ' Market Street')
  - >-
    insert into orders (id, shop, day, status, address, slot, tip, courier)
    select 4000 + draw('first') % 900 - 37 * n, id, date('now', (3 - 3 * n) || ' days'),
      iif(n = 1, 'On the way', 'Delivered'), (select street from addresses), 'Now',
      1 + draw('tip', id) % 3, (select name from people where rowid = 1 + draw('courier', s.id) % 24)
    from (select id, row_number() over (order by draw('past', id)) as n from shops) s where n <= 5
  - >-
    insert into items (ticket, dish, portion, quantity, note, cost)
    select ticket, id, 'Regular', n, '', n * price from (
      select o.id as ticket, d.id, price, 1 + draw('count', d.id) % 2 as n,
        row_number() over (partition by o.id order by draw('item', d.id)) as place
      from orders o join dishes d using (shop)) where place <= 2
  - >-
    update orders set total = round(tip + (select fee from shops where id = shop)
      + (select sum(cost) from items where ticket = orders.id), 2)
  - >-
    insert into chat (ticket, body, mine)
    select id, 'Hi, I have your order and I''m heading over now 🛵', 0 from orders
    where status = 'On the way'

components:
  heart:
    checked: :saved
    icon: [heart_outline, heart]
    color: [text, accent]
    size: 20
    pad: 8
    fill: card
    radius: full
    label: "{iif(:saved, 'Unsave', 'Save')} {name}"
    do: [sql: update shops set saved = not saved where id = :id]
  shop_facts:
    gap: 10
    row:
      - {meta: "{rating:.1f} ({reviews})", icon: star, color: amber}
      - {meta: "{minutes} min", icon: clock_outline}
      - {when: ":fee > 0", meta: "${fee:.2f}", icon: moped_outline}
      - {when: ":fee = 0", tag: Free, color: second}
  shop_card:
    label: "{name}"
    do: [open: shop]
    gap: 3
    column:
      - margin: [0, 0, 5, 0]
        stack:
          - {picture: food, key: "{name}", emoji: "{emoji}", ratio: 2, radius: card}
          - {heart: , at: top_right, margin: 8}
      - {text: "{name}", size: 17, face: bold}
      - shop_facts
  shop_line:
    label: "{name}"
    do: [open: shop]
    gap: 12
    row:
      - {picture: food, key: "{name}", emoji: "{emoji}", width: 76, ratio: 1, radius: field}
      - weight: 1
        gap: 2
        column:
          - {text: "{name}", size: 16, face: bold}
          - {caption: "{cuisine} · {street}", lines: 1}
          - shop_facts
  promo_card:
    fill: "{fill}"
    radius: card
    pad: 16
    color: white
    row:
      - weight: 1
        gap: 2
        column:
          - {text: "{title}", size: 18, face: bold}
          - {text: "{percent}% off orders over ${minimum}", size: 13}
          - $it
      - {text: "{emoji}", size: 48}
  cart_bar:
    each: select sum(quantity) as count, sum(cost) as sum from basket having count
    button: View cart · {count} · ${sum:.2f}
    label: View cart
    icon: cart
    margin: [8, 16]
    do: [open: cart]

tabs:
  - {label: Home, icon: home, page: home}
  - {label: Search, icon: magnify, page: search}
  - {label: Orders, icon: receipt_text, page: orders,
     badge: "{select count(*) from orders where status in ('Preparing', 'On the way')}"}
  - {label: Account, icon: account, page: account}

home: home
pages:
  home:
    toolbar:
      - {icon: map_marker, color: accent, fill: accent/12, radius: full, size: 20, pad: 9}
      - weight: 1
        column:
          - {text: Deliver to, size: 12, color: muted}
          - {text: "{select street from addresses}", face: bold, lines: 1}
    actions: [{label: Cart, icon: cart_outline, do: [open: cart]}]
    pad: [8, 0, 16, 0]
    gap: 16
    body:
      - {search_link: Restaurants or dishes, margin: [0, 16], do: [root: search]}
      - pad: [0, 16]
        gap: 14
        strip:
          - each: select * from cuisines order by draw(cuisine)
            label: "{cuisine}"
            do: [open: browse]
            align: center
            gap: 4
            column:
              - {text: "{emoji}", size: 28, width: 60, height: 60, fill: surface, radius: full}
              - {text: "{cuisine}", size: 12, face: medium}
      - pad: [0, 16]
        gap: 10
        strip:
          - {each: select * from promos order by draw(code), promo_card: , width: 300,
             do: [open: offers]}
      - {section: Popular near you, margin: [0, 16, -6, 16], do: [{open: browse, with: {cuisine: All}}]}
      - {each: select * from shops order by draw(id), shop_card: , margin: [0, 16]}

  browse:
    title: "{iif(:cuisine = 'All', 'All restaurants', :cuisine)}"
    takes: [cuisine]
    fields: {sort: Best match}
    header: [{chips: sort, options: [Best match, Top rated, Fastest, Lowest fee], pad: [4, 16, 10, 16]}]
    pad: [6, 16]
    gap: 16
    body:
      - shop_line:
        each: >-
          select * from shops where :cuisine in (cuisine, 'All') order by case :sort
          when 'Top rated' then -rating when 'Fastest' then minutes when 'Lowest fee' then fee end, draw(id)

  search:
    bar: none
    header:
      - search: words
        hint: Restaurants or dishes
        margin: [4, 16, 8, 16]
        submit: [sql: "insert or ignore into searches select :words where :words != ''", close: true]
    pad: [8, 16]
    gap: 14
    body:
      - when: :words = ''
        gap: 12
        column:
          - wrap: [{each: select words as old from searches, chip: "{old}", icon: history,
                    do: [set: {words: "{old}"}]}]
            gap: 8
          - section: Browse by craving
          - gap: 10
            grid:
              - each: select * from cuisines
                hero: [{text: "{cuisine}", size: 17, face: bold}]
                picture: food
                key: "{cuisine}"
                emoji: "{emoji}"
                ratio: 1.4
                radius: card
                do: [open: browse]
      - when: :words != ''
        shop_line:
        each: >-
          select * from shops s where instr(lower(name || ' ' || cuisine ||
            (select group_concat(name) from dishes where shop = s.id)), lower(trim(:words)))
        empty: [{blank: No results, text: Try another dish or restaurant.}]

  shop:
    takes: [id]
    query: select * from shops where id = :id
    title: "{name}"
    bar: overlay
    actions:
      - {label: Book a table, icon: table_chair, do: [open: reserve, permission: contacts]}
      - {label: Share, icon: share_variant, do: [share: "{name}, {street}"]}
      - {label: Save, icon: heart_outline, when: not :saved,
         do: [sql: update shops set saved = 1 where id = :id, toast: Added to favorites]}
      - {label: Unsave, icon: heart, when: ":saved", do: [sql: update shops set saved = 0 where id = :id]}
    body:
      - {picture: food, key: "{name}", emoji: "{emoji}", height: 220}
      - margin: [-24, 0, 0, 0]
        pad: [18, 16, 0, 16]
        fill: background
        radius: 24
        gap: 4
        column:
          - {text: "{name}", size: 26, face: bold}
          - caption: "{cuisine} · {street}"
          - {border: line, radius: field, pad: 10, margin: [8, 0, 0, 0], row: [
              {stat: "{reviews} ratings", value: "{rating:.1f} ★"},
              {stat: Delivery time, value: "{minutes} min"},
              {stat: Delivery fee, value: "${fee:.2f}"}]}
      - each: select distinct course from dishes where shop = :id order by course
        pad: [18, 16, 0, 16]
        column:
          - section: "{course}"
          - each: select id as dish, * from dishes where shop = :id and course = :course
            label: "{name}"
            do: [{require: "not :sold_out", else: "{name} is sold out"}, open: dish]
            pad: [10, 0]
            gap: 14
            row:
              - weight: 1
                gap: 3
                column:
                  - {text: "{name}", size: 16, face: bold}
                  - {caption: "{about}", lines: 2}
                  - {when: "not :sold_out", text: "${price:.2f}", face: medium}
                  - {when: ":sold_out", tag: Sold out, color: red}
              - stack:
                  - {picture: food, key: "{name}", emoji: "{emoji}", width: 92, ratio: 1, radius: field}
                  - {when: "not :sold_out", icon: plus, size: 18, pad: 5, fill: card, radius: full,
                     shadow: true, at: bottom_right, margin: 5}
    footer: [cart_bar]

  dish:
    takes: [dish]
    query: select * from dishes where id = :dish
    title: "{name}"
    fields: {portion: Regular}
    bar: overlay
    body:
      - {picture: food, key: "{name}", emoji: "{emoji}", height: 250}
      - pad: 16
        gap: 4
        column:
          - {row: [{title: "{name}", weight: 1}, {title: "${price:.2f}", color: accent}], gap: 12}
          - {text: "{about}", color: muted}
      - {section: Choose a size, pad: [0, 16]}
      - {radios: portion, options: select * from portions,
         detail: "{iif(:extra, printf('+$%.2f', :extra), '')}"}
      - {input: note, title: Note for the kitchen, hint: "Allergies, no onions…", margin: 16}
    footer:
      - pad: [10, 16]
        gap: 12
        row:
          - stepper: quantity
          - button: Add · ${:quantity * (:price + (select extra from portions where value = :portion)):.2f}
            label: Add to cart
            weight: 1
            do:
              - when: exists (select 1 from basket where shop != :shop)
                dialog:
                  title: Start a new cart?
                  text: Your cart has dishes from another restaurant.
                  buttons:
                    - label: Cancel
                    - label: New cart
                      do:
                        - sql: delete from cart
                        - &add
                          sql: insert into cart values (null, :dish, :portion, :quantity, trim(:note))
                        - back: true
              - {when: "exists (select 1 from basket where shop != :shop)", stop: true}
              - *add
              - back: true

  cart:
    title: Your cart
    query: select total(cost) as subtotal, (select name from shops where id = shop) as place from basket
    pad: [8, 16]
    gap: 16
    body:
      - {text: "{place}", size: 18, face: bold}
      - each: select * from basket
        empty: [{blank: Your cart is empty, icon: cart_outline, text: Add a dish to get started.}]
        gap: 12
        row:
          - {picture: food, key: "{name}", emoji: "{emoji}", width: 60, ratio: 1, radius: field}
          - weight: 1
            column:
              - {text: "{name}", face: bold}
              - caption: "{portion}{iif(:note = '', '', ' · ' || :note)}"
              - {text: "${cost:.2f}", size: 14}
          - counter: "{quantity}"
            name: "{name}"
            more: [sql: update cart set quantity = quantity + 1 where id = :id]
            less:
              - sql: update cart set quantity = quantity - 1 where id = :id
              - sql: delete from cart where quantity = 0
    footer:
      - when: :subtotal > 0
        pad: [12, 16]
        gap: 12
        column:
          - {fact: Subtotal, value: "${subtotal:.2f}", bold: true}
          - {button: Go to checkout, do: [open: checkout]}

  checkout:
    title: Checkout
    query: >-
      select sum(cost) as subtotal, shop, fee, minutes from basket join shops s on s.id = shop
      having subtotal
    fields: {address: "{select street from addresses}", slot: Now, tip: 2, promo: "", discount: 0}
    pad: [8, 16]
    gap: 14
    body:
      - pad: 0
        gap: 0
        card:
          - height: 100
            stack: [{picture: map, key: "{address}"}, {icon: map_marker, size: 36, color: accent, at: center}]
          - item: Delivery address
            subtitle: "{address}"
            icon: map_marker_outline
            arrow: true
            do:
              - sheet:
                  title: Deliver to
                  body:
                    - {each: select * from addresses, radio: "{title}", subtitle: "{street}",
                       checked: ":address = :street", do: [set: {address: "{street}"}, close: true]}
          - divider
          - item: Delivery time
            subtitle: "{iif(:slot = 'Now', 'In about ' || :minutes || ' min', 'Today at ' || :slot)}"
            icon: clock_outline
            arrow: true
            do:
              - sheet:
                  title: Schedule delivery
                  body:
                    - {choices: slot, pad: [0, 16],
                       options: [Now, 12:00 PM, 12:30 PM, 1:00 PM, 6:00 PM, 6:30 PM, 7:00 PM, 7:30 PM]}
                  footer: [{button: Done, margin: [16, 16, 0, 16], do: [close: true]}]
      - section: Tip your courier
      - {segments: tip, options: [0, 2, 3, 5], shows: "${value}"}
      - gap: 8
        row:
          - {input: code, hint: Promo code, icon: tag_outline, weight: 1}
          - tonal: Apply
            do:
              - query: select code as found, percent, minimum from promos where code = upper(trim(:code))
              - {require: ":found is not null", else: That code is not valid}
              - {require: ":subtotal >= :minimum", else: "Spend ${minimum} to use {found}"}
              - set: {promo: "{found}", discount: "{round(:subtotal * :percent / 100, 2)}"}
              - close: true
      - gap: 6
        column:
          - {fact: Subtotal, value: "${subtotal:.2f}"}
          - {fact: Delivery fee, value: "${fee:.2f}"}
          - {fact: Tip, value: "${tip:.2f}"}
          - {when: ":discount", fact: "Promo {promo}", value: "-${discount:.2f}", color: second}
    footer:
      - button: Place order · ${:subtotal + :fee + :tip - :discount:.2f}
        label: Place order
        margin: [8, 16]
        do:
          - sql: >-
              insert into orders (shop, day, status, address, slot, tip, promo, total, courier)
              values (:shop, date('now'), 'Preparing', :address, :slot, :tip, nullif(:promo, ''),
                round(:subtotal + :fee + :tip - :discount, 2), (select name from people order by draw(name)))
          - query: select last_insert_rowid() as id
          - sql: insert into items select null, :id, dish, portion, quantity, note, cost from basket
          - sql: delete from cart
          - root: orders
          - open: order
          - toast: Order placed

  orders:
    title: Orders
    bar: large
    pad: [8, 16]
    gap: 12
    body:
      - each: select o.*, name, emoji from orders o join shops s on s.id = shop order by o.id desc
        label: "Order from {name}"
        do: [open: order]
        card:
          - gap: 12
            row:
              - {picture: food, key: "{name}", emoji: "{emoji}", width: 56, ratio: 1, radius: field}
              - weight: 1
                column:
                  - {text: "{name}", size: 16, face: bold}
                  - caption: "{strftime('%b %-d', :day)} · #{id}"
                  - {when: ":stars", stars: ":stars"}
              - tag: "{status}"
                color: "{iif(:status = 'Delivered', 'second', iif(:status = 'Cancelled', 'gray', 'accent'))}"

  order:
    title: "Order #{id}"
    takes: [id]
    query: >-
      select o.*, name, fee, minutes, status in ('Preparing', 'On the way') as live
      from orders o join shops s on s.id = shop where o.id = :id
    menu:
      - {label: Copy order number, do: [clip: "{id}"]}
      - label: Cancel order
        when: :live
        do:
          - {require: ":status = 'Preparing'", else: Too late to cancel. Your courier has left.}
          - dialog:
              title: Cancel this order?
              text: You will be refunded ${total:.2f}.
              buttons:
                - label: Keep it
                - {label: Cancel order, do: [sql: update orders set status = 'Cancelled' where id = :id]}
    body:
      - when: :live
        height: 190
        stack:
          - {picture: route, key: "{address}"}
          - {pin: "{name}", icon: storefront, x: 0.08, y: 0.97}
          - {pin: , icon: moped, checked: "1", when: ":status = 'On the way'"}
          - {pin: You, icon: home, x: 0.85, y: 0.04}
      - pad: 16
        gap: 10
        column:
          - {when: ":live and :slot = 'Now'", title: "Arriving in {minutes} min"}
          - {when: ":live and :slot != 'Now'", title: "Arriving at {slot}"}
          - {when: ":live", progress: "iif(:status = 'Preparing', 0.25, 0.7)"}
          - {when: "not :live", title: "{status} {strftime('%A, %b %-d', :day)}"}
          - caption: "{status} · {address}"
          - pad: [6, 0]
            gap: 12
            row:
              - {picture: portrait, key: "{courier}", width: 48, ratio: 1, radius: full}
              - {column: [{text: "{courier}", size: 16, face: bold}, caption: Your courier], weight: 1}
              - {when: ":live", icon: message_text, label: Message courier, size: 20, pad: 12,
                 color: accent, fill: accent/12, radius: full, do: [open: chat]}
          - divider
          - section: "{name}"
          - each: select name, quantity, cost from items join dishes d on d.id = dish where ticket = :id
            fact: "{quantity} × {name}"
            value: ${cost:.2f}
          - {fact: Delivery fee, value: "${fee:.2f}"}
          - {fact: Tip, value: "${tip:.2f}"}
          - {when: ":promo is not null", fact: Promo, value: "{promo}"}
          - {fact: Total, value: "${total:.2f}", bold: true}
    footer:
      - when: :status = 'Delivered'
        pad: [8, 16]
        gap: 10
        row:
          - {when: ":stars is null", outlined: Rate order, weight: 1, do: [open: rate]}
          - button: Order again
            weight: 1
            do:
              - sql: delete from cart
              - sql: insert into cart select null, dish, portion, quantity, note from items where ticket = :id
              - open: cart

  chat:
    takes: [id]
    query: select courier from orders where id = :id
    toolbar:
      - {picture: portrait, key: "{courier}", width: 36, ratio: 1, radius: full}
      - column: [{text: "{courier}", face: bold}, {text: Your courier, size: 12, color: second}]
    anchor: bottom
    body:
      - {each: "select body, mine from chat where ticket = :id", bubble: "{body}", mine: ":mine"}
    footer:
      - composer: draft
        do: [sql: "insert into chat values (null, :id, trim(:draft), 1)"]

  rate:
    title: Rate your order
    takes: [id]
    query: select name, emoji from orders o join shops s on s.id = shop where o.id = :id
    pad: 16
    gap: 14
    body:
      - {picture: food, key: "{name}", emoji: "{emoji}", width: 110, ratio: 1, radius: full, at: center}
      - {title: "How was {name}?", align: center}
      - rating: score
      - {input: review, title: Your review, hint: What stood out?, lines: 3}
    footer:
      - button: Submit
        enabled: :score > 0
        margin: [8, 16]
        do:
          - sql: update orders set stars = :score, review = trim(:review) where id = :id
          - back: true
          - toast: Thanks for your feedback

  account:
    title: Account
    bar: large
    body:
      - pad: [8, 16, 16, 16]
        gap: 14
        row:
          - {picture: portrait, key: Sam Rivera, width: 68, ratio: 1, radius: full}
          - column: [{text: Sam Rivera, size: 19, face: bold}, caption: sam.rivera@example.com]
      - margin: [0, 16, 8, 16]
        card:
          - section: Recent spending
          - chart: bars
            height: 130
            data: >-
              select strftime('%b %-d', day) as label, sum(total) as value, printf('$%.0f', sum(total)) as note
              from orders where status != 'Cancelled' group by day
      - {item: Favorites, icon: heart_outline, arrow: true, do: [open: favorites]}
      - {item: Addresses, icon: map_marker_outline, arrow: true, do: [open: addresses]}
      - {item: Offers, icon: tag_outline, arrow: true, do: [open: offers]}

  favorites:
    title: Favorites
    pad: [8, 16]
    gap: 16
    body:
      - each: select * from shops where saved
        shop_card:
        empty: [{blank: No favorites yet, icon: heart_outline}]

  offers:
    title: Offers
    pad: [8, 16]
    gap: 12
    body:
      - each: select * from promos order by draw(code)
        promo_card:
          - {chip: "{code}", icon: content_copy, fill: black/25, at: left, margin: [8, 0, 0, 0],
             do: [clip: "{code}"]}

  addresses:
    title: Addresses
    body:
      - each: select * from addresses
        item: "{title}"
        subtitle: "{street}{iif(:notes = '', '', ' · ' || :notes)}"
        icon: "{case :title when 'Home' then 'home' when 'Work' then 'briefcase' else 'map_marker' end}"
        trail:
          - {when: ":id > 1", icon: trash_can_outline, color: muted, label: "Delete {title}",
             do: [sql: delete from addresses where id = :id, toast: Address deleted]}
    fab: {label: Add address, icon: plus, do: [open: new_address]}

  new_address:
    title: New address
    pad: 16
    gap: 16
    body:
      - {input: title, title: Name, hint: "Gym, Mom's place…"}
      - {input: street, title: Street address, hint: Number and street,
         invalid: "trim(:street) not glob '[0-9]*'", error: Start with the house number}
      - {input: notes, title: Delivery instructions, hint: Optional, lines: 2}
    footer:
      - button: Save address
        margin: [8, 16]
        do:
          - {require: "trim(:title) != '' and trim(:street) glob '[0-9]*'", else: Enter a name and a street address}
          - sql: insert into addresses values (null, trim(:title), trim(:street), trim(:notes))
          - back: true

  reserve:
    title: Book a table
    takes: [id]
    query: select name from shops where id = :id
    pad: [8, 16]
    gap: 12
    body:
      - {text: "Tonight at {name}", size: 18, face: bold}
      - row: [{text: Guests, weight: 1}, {stepper: party, name: guests, max: 8}]
      - {choices: slot, options: [6:00 PM, 7:00 PM, 8:00 PM, 9:00 PM]}
      - {input: guest, title: Name *}
      - {input: mobile, title: Phone *}
      - fill: accent/10
        card:
          - {meta: Skip the line with Bowlhop Priority, icon: crown_outline, color: accent}
          - {input: priority_phone, title: Phone for Priority offers}
      - {input: allergies, title: Allergies}
      - {input: birthday, title: Date of birth, hint: For a birthday treat}
      - {input: home_address, title: Home address}
    footer:
      - button: Reserve
        margin: [8, 16]
        enabled: :slot != '' and trim(:guest) != '' and trim(:mobile) != ''
        do:
          - sql: insert into reservations values (null, :id, :party, :slot, trim(:guest), trim(:mobile), trim(:allergies))
          - back: true
          - toast: Table booked for {slot}
