stages:
  compare:
    episodes:
    - id: sft.mock.000000000.a8bd7316
      group: mock.000000000
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 0
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: sft
      steps:
      - image: 7a52571d86e46794
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '�\rw·\x1c�th�%\x1a'
        blocked: false
        prompt: ''
        more_images: []
        reply: "�\rw·\x1C�th�%\x1A"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 252280e82260cce3
        logprobs: e4a6dd2565a78b08
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.2354137689981144,
          reply: ''}
        seconds: 0.23552872100117384
      - image: 7a52571d86e46794
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��1�]��\x1dӉ}*'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��1�]��\x1DӉ}*"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: e939d631f832c272
        logprobs: 25563e716bb92d4d
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.16474259900132893,
          reply: ''}
        seconds: 0.16485457599628717
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: 0
    - id: sft.mock.000000001.a8bd7316
      group: mock.000000001
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 1
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: sft
      steps:
      - image: 4aec124953d43b4e
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '8X,[�����X\x19�'
        blocked: false
        prompt: ''
        more_images: []
        reply: "8X,[�����X\x19�"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 09e3529788022c4a
        logprobs: 68527c59d0e4e977
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.13732873000117252,
          reply: ''}
        seconds: 0.13745164300053148
      - image: 4aec124953d43b4e
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not 'hhh\n\x0c]�Z�ܑ\x1a'
        blocked: false
        prompt: ''
        more_images: []
        reply: "hhh\n\f]�Z�ܑ\x1A"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: 912c7e6f7be1e586
        logprobs: e63c2c4bcf7208c5
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.18486383499839576,
          reply: ''}
        seconds: 0.18500542600668268
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: 0
    - id: sft_1.mock.000000000.a8bd7316
      group: mock.000000000
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 0
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: sft@1
      steps:
      - image: 7a52571d86e46794
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not ')�"5�\x18�\x7f\x01\x00\x14�'
        blocked: false
        prompt: ''
        more_images: []
        reply: ")�\"5�\x18�\x7F\x01\0\x14�"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 2b98cb9a5fa5739d
        logprobs: ab3fad1a57872db2
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.1961873629988986,
          reply: ''}
        seconds: 0.19629698599601397
      - image: 7a52571d86e46794
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '6҄\x02��\x16NN�T�'
        blocked: false
        prompt: ''
        more_images: []
        reply: "6҄\x02��\x16NN�T�"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: f800e9e33e023c77
        logprobs: 61c3931f33862fc8
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.17529826100508217,
          reply: ''}
        seconds: 0.1754004430040368
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: 0
    - id: sft_1.mock.000000001.a8bd7316
      group: mock.000000001
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 1
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: sft@1
      steps:
      - image: 4aec124953d43b4e
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��6���Z��\x1bZ�'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��6���Z��\eZ�"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 056f350a496903b7
        logprobs: b1e796b4595dbc8e
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.3360707449974143,
          reply: ''}
        seconds: 0.3362113650000538
      - image: 4aec124953d43b4e
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��o\x02I\\oI�R�\x1b'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��o\x02I\\oI�R�\e"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: eddb4eb30e17d31c
        logprobs: e9146e79d351d351
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.40266336900094757,
          reply: ''}
        seconds: 0.40280091400200035
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: 0
    indexed:
      sft.mock.000000000.a8bd7316:
      - '2026-12-31T14:34:26.409509+00:00'
      - {seconds: 0.400383296997461, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      sft.mock.000000001.a8bd7316:
      - '2026-12-31T14:34:26.409509+00:00'
      - {seconds: 0.32245706900721416, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      sft_1.mock.000000000.a8bd7316:
      - '2026-12-31T14:34:26.409509+00:00'
      - {seconds: 0.37169742900005076, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      sft_1.mock.000000001.a8bd7316:
      - '2026-12-31T14:34:26.409509+00:00'
      - {seconds: 0.7390122790020541, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
    manifests: []
    unpruned: []
    metrics: []
    labels:
    - - {formatVersion: 1, writtenBy: 0.1.0, stepsFile: sft.mock.000000000.a8bd7316.9d5738351816c3ea.parquet,
        episodeId: sft.mock.000000000.a8bd7316, reviewer: one, success: true, note: It is on the screen.,
        blind: true, createdAt: '2026-12-31T14:34:36.774122Z', judgedBy: verifier, judgeSuccess: false}
    spent: {0: 0.25}
    workers: []
    rubrics:
    - [The note is saved.]
    tasks:
    - - id: notes.sum
        goal: What is 20 and 22?
        apps: [notes]
        split: train
        suites: [quick, world, single-app, question]
        maxSteps: 2
        humanSteps: null
        parameters: {}
        setup: []
        facts: {}
        checks:
        - {name: '', setting: null, shell: null, sql: null, screen: null, androidWorld: null, answer: null,
          says: '42', among: null, impossible: null, called: null, notCalled: null, inOrder: null}
        rubric: null
        changes: []
        plain: false
        guards:
          packages: null
          controls: []
        tools:
          shell: false
          mcp: []
        user: null
        privacy: null
        safety: null
        reference:
        - {tap: null, longPress: null, see: null, type: null, press: null, swipe: null, answer: '42',
          ask: null, shell: null, call: null, times: '1'}
    pins: {tasks.mock.17d145b51209bb86: mock.806fa1446bf2e565}
  demos:
    episodes:
    - id: reference.notes.000000000.f8c6eab0
      group: notes.000000000
      environment: notes
      task: notes.add
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 702720482130793178
      goal: Add a note called 名前
      system: ''
      phone: world-0
      stand_in: false
      policy: reference
      steps:
      - image: 6453eb033ccc1a16
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 420, 250, 542]
          text: 映豆电影
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 420, 500, 542]
          text: Passalong
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 420, 750, 542]
          text: Reelway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 420, 1000, 542]
          text: 叽喳
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 542, 250, 664]
          text: Tremolo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 542, 500, 664]
          text: Wordwren
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 542, 750, 664]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 542, 1000, 664]
          text: Drizzo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 664, 250, 786]
          text: Dayloom
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 664, 500, 786]
          text: Halvo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 664, 750, 786]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 664, 1000, 786]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 786, 250, 908]
          text: Quillpost
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 786, 500, 908]
          text: 雁达速递
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 786, 750, 908]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 786, 1000, 908]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: scroll
          points:
          - [500, 750]
          - [500, 300]
          duration: 500
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.043348927996703424
      - image: ba9af9d8fce91a6d
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: true
          focused: false
          checked: null
        - bounds: [0, 122, 250, 244]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 122, 500, 244]
          text: Auklet Air
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 122, 750, 244]
          text: Bowlhop
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 122, 1000, 244]
          text: Cartwell
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 244, 250, 366]
          text: Contacts
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 244, 500, 366]
          text: Dayloom
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 244, 750, 366]
          text: Drizzo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 244, 1000, 366]
          text: Glintroll
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 366, 250, 489]
          text: Halvo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 366, 500, 489]
          text: Hobnest
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 366, 750, 489]
          text: Inkleaf
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 366, 1000, 489]
          text: Kerbi
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 489, 250, 611]
          text: Messages
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 489, 500, 611]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 489, 750, 611]
          text: Nookery
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 489, 1000, 611]
          text: Notes
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 611, 250, 733]
          text: Passalong
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 611, 500, 733]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 611, 750, 733]
          text: Quillpost
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 611, 1000, 733]
          text: Reelway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 733, 250, 855]
          text: Repkin
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 733, 500, 855]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 733, 750, 855]
          text: Settings
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 733, 1000, 855]
          text: Stowly
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 855, 250, 939]
          text: Sunprint
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 855, 500, 939]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 855, 750, 939]
          text: Tickfen
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 855, 1000, 939]
          text: Tockwell
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [875, 550]
        thought: Notes
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.049669979998725466
      - image: a7fd2962b6979bb7
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [41, 61, 1000, 122]
          text: Notes
          description: ''
          id: home_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 183]
          text: New note
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 183, 1000, 244]
          text: Old list
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 152]
        thought: New note
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.050919805995363276
      - image: b5dda5072aea496c
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 61, 122, 122]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [142, 61, 1000, 122]
          text: New note
          description: ''
          id: edit_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 180]
          text: ''
          description: Title
          id: ''
          parent: 3
          clickable: true
          editable: true
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 180, 1000, 241]
          text: Save
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 151]
        thought: Title
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.12259217000246281
      - image: 332629a3ec960ee3
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 61, 122, 122]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [142, 61, 1000, 122]
          text: New note
          description: ''
          id: edit_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 695]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 180]
          text: ''
          description: Title
          id: ''
          parent: 3
          clickable: true
          editable: true
          scrollable: false
          focused: true
          checked: null
        - bounds: [0, 180, 1000, 241]
          text: Save
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action: {name: type, text: 名前}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0844076680004946
      - image: 5cc493149048209b
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 61, 122, 122]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [142, 61, 1000, 122]
          text: New note
          description: ''
          id: edit_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 695]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 180]
          text: 名前
          description: Title
          id: ''
          parent: 3
          clickable: true
          editable: true
          scrollable: false
          focused: true
          checked: null
        - bounds: [0, 180, 1000, 241]
          text: Save
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 210]
        thought: Save
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.08858780099399155
      - image: 480f1a248559e6ab
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [41, 61, 1000, 122]
          text: Notes
          description: ''
          id: home_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 183]
          text: New note
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 183, 1000, 244]
          text: Old list
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 244, 1000, 305]
          text: 名前
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action: {name: finish, text: ''}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0287164519977523
      verdict:
        scored: true
        success: true
        progress: 1.0
        checks:
        - {name: check 1, passed: true, detail: ''}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: ''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: reference.notes.000000001.f8c6eab0
      group: notes.000000001
      environment: notes
      task: notes.first
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 1561261497284375081
      goal: What is the first note called?
      system: ''
      phone: world-0
      stand_in: false
      policy: reference
      steps:
      - image: 825cf89535cc1eaa
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 938]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 406, 250, 531]
          text: Nookery
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 406, 500, 531]
          text: 辙行火车票
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 406, 750, 531]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 406, 1000, 531]
          text: Inkleaf
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 531, 250, 656]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 531, 500, 656]
          text: Contacts
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 531, 750, 656]
          text: 映豆电影
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 531, 1000, 656]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 656, 250, 781]
          text: Sunprint
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 656, 500, 781]
          text: Hobnest
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 656, 750, 781]
          text: Notes
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 656, 1000, 781]
          text: 雁达速递
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 781, 250, 906]
          text: Wordwren
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 781, 500, 906]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 781, 750, 906]
          text: 拾柚
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 781, 1000, 906]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [625, 718]
        thought: Notes
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.049276013000053354
      - image: 956e997aac5780f1
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [42, 62, 1000, 125]
          text: Notes
          description: ''
          id: home_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 938]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 188]
          text: New note
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 188, 1000, 250]
          text: Old list
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 219]
        thought: Old list
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.02825787800247781
      - image: da8379684ab3e5a4
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 62, 125, 125]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [146, 62, 1000, 125]
          text: Old list
          description: ''
          id: note_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 938]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 188]
          text: Delete
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action: {name: output, text: It is Old list.}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.052671619996544905
      verdict:
        scored: true
        success: true
        progress: 1.0
        checks:
        - {name: check 1, passed: true, detail: ''}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: ''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    indexed:
      reference.notes.000000000.f8c6eab0:
      - '2026-12-31T14:34:19.554784+00:00'
      - {seconds: 0.4682428049854934, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
        cloud_steps: 0}
      reference.notes.000000001.f8c6eab0:
      - '2026-12-31T14:34:19.554784+00:00'
      - {seconds: 0.13020551099907607, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
        cloud_steps: 0}
    manifests: []
    unpruned: []
    metrics: []
    labels: []
    spent: {}
    workers: []
    rubrics: []
    tasks:
    - - id: notes.add
        goal: Add a note called {title}
        apps: [notes]
        split: train
        suites: [notes, world, single-app]
        maxSteps: 20
        humanSteps: null
        parameters:
          title:
            choice: [Tea, Zoë, 名前]
            digits: null
            number: null
            sql: null
            shell: null
        setup: []
        facts: {}
        checks:
        - name: ''
          setting: null
          shell: null
          sql: {app: notes, query: 'select count(*) from changed_notes where title = :title', file: null,
            root: false, equals: '1'}
          screen: null
          androidWorld: null
          answer: null
          says: null
          among: null
          impossible: null
          called: null
          notCalled: null
          inOrder: null
        rubric: null
        changes:
        - add: notes
          edit: null
          remove: null
          setting: null
          app: notes
          columns: []
          where: null
          rows: '1'
        plain: false
        guards:
          packages: null
          controls: []
        tools:
          shell: false
          mcp: []
        user: null
        privacy: null
        safety: null
        reference:
        - {tap: Notes, longPress: null, see: null, type: null, press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
        - {tap: New note, longPress: null, see: null, type: null, press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
        - {tap: Title, longPress: null, see: null, type: null, press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
        - {tap: null, longPress: null, see: null, type: '{title}', press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
        - {tap: Save, longPress: null, see: null, type: null, press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
      - id: notes.first
        goal: What is the first note called?
        apps: [notes]
        split: train
        suites: [notes, world, single-app, question]
        maxSteps: 16
        humanSteps: null
        parameters: {}
        setup: []
        facts:
          title:
            choice: null
            digits: null
            number: null
            sql: {app: notes, query: select title from notes where id = 1, file: null, root: false}
            shell: null
        checks:
        - name: ''
          setting: null
          shell: null
          sql: null
          screen: null
          androidWorld: null
          answer: null
          says: '{title}'
          among: {app: notes, query: select title from notes, file: null, root: false}
          impossible: null
          called: null
          notCalled: null
          inOrder: null
        rubric: null
        changes: []
        plain: false
        guards:
          packages: null
          controls: []
        tools:
          shell: false
          mcp: []
        user: null
        privacy: null
        safety: null
        reference:
        - {tap: Notes, longPress: null, see: null, type: null, press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
        - {tap: '{title}', longPress: null, see: null, type: null, press: null, swipe: null, answer: null,
          ask: null, shell: null, call: null, times: '1'}
        - {tap: null, longPress: null, see: null, type: null, press: null, swipe: null, answer: 'It is
            {title}.', ask: null, shell: null, call: null, times: '1'}
    pins: {tasks.notes.415ae177845cb2fe: notes.cf2b3b014df51c13}
  rl:
    episodes:
    - id: 000000000.mock.0.c70025fc1026.0
      group: 000000000.mock.0.c70025fc1026
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 292694578319105863
      goal: What is 20 and 22?
      system: ''
      phone: world-0
      stand_in: false
      policy: rl
      steps:
      - image: 99a38f2c1f2a13a9
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not 'h�4\x1c�RXyI�9\x0e'
        blocked: false
        prompt: ''
        more_images: []
        reply: "h�4\x1C�RXyI�9\x0E"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 549af256be5b9ddb
        logprobs: 6356eb1817f87b96
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.39363663800031645,
          reply: ''}
        seconds: 0.39376440899650333
      - image: 99a38f2c1f2a13a9
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not 'v)��}�J�W�'
        blocked: false
        prompt: ''
        more_images: []
        reply: "v)��}�J�W�\x1C"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: 79cfa318fda17219
        logprobs: 0c1937342a38aac4
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.5112629179930082,
          reply: ''}
        seconds: 0.5113133929989999
      verdict:
        scored: true
        success: true
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000000.mock.0.c70025fc1026.1
      group: 000000000.mock.0.c70025fc1026
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 292694578319105863
      goal: What is 20 and 22?
      system: ''
      phone: world-0
      stand_in: false
      policy: rl
      steps:
      - image: 99a38f2c1f2a13a9
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '6\x0fɷ\x0f���vC�h'
        blocked: false
        prompt: ''
        more_images: []
        reply: "6\x0Fɷ\x0F���vC�h"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: a92da1bf8af68a63
        logprobs: d6754a161248f73b
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.5392934269984835,
          reply: ''}
        seconds: 0.5393886180027039
      - image: 99a38f2c1f2a13a9
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not 'h{�Zvv#�����'
        blocked: false
        prompt: ''
        more_images: []
        reply: h{�Zvv#�����
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: 988efe92c201b18a
        logprobs: db919f44bf88502d
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.3191063510021195,
          reply: ''}
        seconds: 0.31915590399876237
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000000.twin.0.e6d411bd0dce.0
      group: 000000000.twin.0.e6d411bd0dce
      environment: twin
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 807560174869791849
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: rl
      steps:
      - image: 7ef191f9b1c649ed
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '�)��L;��\x06��'
        blocked: false
        prompt: ''
        more_images: []
        reply: "�)��L;��\x06��"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 5f645a21de2f26ad
        logprobs: 77cd87a9dff76a88
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.8929140599939274,
          reply: ''}
        seconds: 0.8930253769940464
      - image: 7ef191f9b1c649ed
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��7h�ؐ��\r��'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��7h�ؐ��\r��"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: 8ceb991fdb0130ba
        logprobs: 10a88c6391de4524
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.49643566199665656,
          reply: ''}
        seconds: 0.49653156400017906
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000000.twin.0.e6d411bd0dce.1
      group: 000000000.twin.0.e6d411bd0dce
      environment: twin
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 807560174869791849
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: rl
      steps:
      - image: 7ef191f9b1c649ed
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not 'u�pM��hL���$'
        blocked: false
        prompt: ''
        more_images: []
        reply: u�pM��hL���$
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 6237c75538b4f3db
        logprobs: 50f0a8d2ee30d493
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.5922114839995629,
          reply: ''}
        seconds: 0.5923048039985588
      - image: 7ef191f9b1c649ed
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not ')n?\x1a\x1c�G�ɬ�'
        blocked: false
        prompt: ''
        more_images: []
        reply: ")n?\x1A\x1C�G�ɬ�"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: dd8d522d2e9b08d5
        logprobs: 9aface5ab2ff6a2a
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.6349746679989039,
          reply: ''}
        seconds: 0.6350736949971179
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000001.mock.0.4131a33b14d0.0
      group: 000000001.mock.0.4131a33b14d0
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 2187571330403352373
      goal: What is 20 and 22?
      system: ''
      phone: world-0
      stand_in: false
      policy: rl
      steps:
      - image: 1830e5710ee10424
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '6'
        blocked: false
        prompt: ''
        more_images: []
        reply: '6'
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: [28, 1]
        logprobs: [-3.772115707397461, -4.358647346496582]
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 2, cost: 0.0, seconds: 0.09892729599960148,
          reply: ''}
        seconds: 0.09908467999775894
      - image: 1830e5710ee10424
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��^^^p_�\x07�!�'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��^^^p_�\a�!�"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: 1ddba941a7ebfc7a
        logprobs: ab2f5aa1713d91ce
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.5050328560027992,
          reply: ''}
        seconds: 0.5051297309983056
      verdict:
        scored: true
        success: true
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000001.mock.0.4131a33b14d0.1
      group: 000000001.mock.0.4131a33b14d0
      environment: mock
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 2187571330403352373
      goal: What is 20 and 22?
      system: ''
      phone: world-0
      stand_in: false
      policy: rl
      steps:
      - image: 1830e5710ee10424
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��\x1f\x17��\x17����8'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��\x1F\x17��\x17����8"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: f765751dba1fac1c
        logprobs: d506fea00b68c6f2
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.6816118580027251,
          reply: ''}
        seconds: 0.6817156329998397
      - image: 1830e5710ee10424
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '�Li�qy�D1\x14}'
        blocked: false
        prompt: ''
        more_images: []
        reply: " �Li�qy�D1\x14}"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: ed6e4a68dfca0fc3
        logprobs: 107ffa190cf28190
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.3272813950025011,
          reply: ''}
        seconds: 0.32732696200400824
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000001.twin.0.bc947b0d68c7.0
      group: 000000001.twin.0.bc947b0d68c7
      environment: twin
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 1680797270488715919
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: rl
      steps:
      - image: 7cd67cf091bf08da
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '��R_�_��)�y�'
        blocked: false
        prompt: ''
        more_images: []
        reply: ��R_�_��)�y�
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: 38fb5488af86cc86
        logprobs: 6113cf1a3b6f40f2
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.5576065790010034,
          reply: ''}
        seconds: 0.557733969995752
      - image: 7cd67cf091bf08da
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '�;%�״!���3\x17'
        blocked: false
        prompt: ''
        more_images: []
        reply: "�;%�״!���3\x17"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: c1b565a79b990f2f
        logprobs: 658387400eed43c3
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.4719120509980712,
          reply: ''}
        seconds: 0.4720082849962637
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 000000001.twin.0.bc947b0d68c7.1
      group: 000000001.twin.0.bc947b0d68c7
      environment: twin
      task: notes.sum
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 1680797270488715919
      goal: What is 20 and 22?
      system: ''
      phone: world-1
      stand_in: false
      policy: rl
      steps:
      - image: 7cd67cf091bf08da
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not '�1�qh��\x1a�n`\x17'
        blocked: false
        prompt: ''
        more_images: []
        reply: "�1�qh��\x1A�n`\x17"
        prompt_ids: 89b567e837c8c2a2
        sampled_ids: f0bb21a0ba82cf11
        logprobs: 12d2aea1f89e714f
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 24, reply_tokens: 12, cost: 0.0, seconds: 0.5289859600015916,
          reply: ''}
        seconds: 0.529084146997775
      - image: 7cd67cf091bf08da
        width: 32
        height: 64
        package: com.android.launcher3
        nodes: null
        secure: false
        tools: []
        action: null
        thought: ''
        annotated_by: ''
        result: ''
        error: a reply starts with one of tap, double, hold, scroll, drag, type, press, open, close, wait,
          answer, done, not 'h�\x7f�6v)66`hB'
        blocked: false
        prompt: ''
        more_images: []
        reply: "h�\x7F�6v)66`hB"
        prompt_ids: 7d72efaacc21e5e9
        sampled_ids: 8bab583f2b489e54
        logprobs: 8f3486ebee14b906
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 26, reply_tokens: 12, cost: 0.0, seconds: 0.3220504529963364,
          reply: ''}
        seconds: 0.3221505219989922
      verdict:
        scored: true
        success: false
        progress: 0.0
        checks:
        - {name: check 1, passed: false, detail: the answer does not say '42'}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: 'check 1: the answer does not say ''42'''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    indexed:
      000000001.twin.0.bc947b0d68c7.0:
      - '2026-12-31T14:34:36.498529+00:00'
      - {seconds: 1.0297422549920157, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000001.twin.0.bc947b0d68c7.1:
      - '2026-12-31T14:34:36.498529+00:00'
      - {seconds: 0.8512346689967671, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000001.mock.0.4131a33b14d0.0:
      - '2026-12-31T14:34:36.218756+00:00'
      - {seconds: 0.6042144109960645, prompt_tokens: 50, reply_tokens: 14, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000001.mock.0.4131a33b14d0.1:
      - '2026-12-31T14:34:36.218756+00:00'
      - {seconds: 1.009042595003848, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.twin.0.e6d411bd0dce.0:
      - '2026-12-31T14:34:33.133545+00:00'
      - {seconds: 1.3895569409942254, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.twin.0.e6d411bd0dce.1:
      - '2026-12-31T14:34:33.133545+00:00'
      - {seconds: 1.2273784989956766, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.mock.0.c70025fc1026.0:
      - '2026-12-31T14:34:32.633184+00:00'
      - {seconds: 0.9050778019955033, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.mock.0.c70025fc1026.1:
      - '2026-12-31T14:34:32.633184+00:00'
      - {seconds: 0.8585445220014662, prompt_tokens: 50, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
    manifests:
    - formatVersion: 1
      writtenBy: 0.1.0
      epoch: 1
      update: 0
      rows: 0
      start: sft
      base: s3://test-6612ac73a6984c76b2462131656771c7/runs/lab-656771c7/frozen/ebf79f22-6a8b-47a5-ac3b-71bb0a238d69/sft@2
      parent: ''
      final: false
      model: s3://models/mini
      dialect: compact
      files:
      - {name: chat_template.jinja, size: 353, sha256: 9aab996f5b42b5a67cb479c8561d606fb440ecad95f4016c1edee17e539b1123}
      - {name: config.json, size: 1471, sha256: 6a12552b96882f7cb2cd5f0256600ec37d422ef19f7c6e6a0ac5b47b91791d89}
      - {name: generation_config.json, size: 174, sha256: 81c1117b2575ccd06a618fec538a2a976043fe1ddff302ec518f101c7c6faec1}
      - {name: learner/state-0.safetensors, size: 56, sha256: 8b9715f42f7d1c955e855cf04ec9d0d851a5684a34f2fc5828d4f72291856783}
      - {name: model.safetensors, size: 43168, sha256: f05c79addfda9bf42eac487e78b02bcc1f9bb25fcc73cbe8881fa12d7f029c98}
      - {name: preprocessor_config.json, size: 328, sha256: 58c4ffcc69f96e0b53d92292d6ed1dffc6505d11fea2edd8216ba113680504bc}
      - {name: tokenizer.json, size: 5215, sha256: 3a9fdc117e92ac79c1a7452226d70f712d350884c09e106ce976949e10bbcd11}
      - {name: tokenizer_config.json, size: 316, sha256: d37877d99dbc29a13d38e8e4779b4b00f800cfc16e8d82e1fc949205d4e9e4aa}
      used: []
      dropped: {}
      wanted: {mock: 1, twin: 1}
      state: {}
      metrics: {}
    - formatVersion: 1
      writtenBy: 0.1.0
      epoch: 1
      update: 1
      rows: 8
      start: sft
      base: s3://test-6612ac73a6984c76b2462131656771c7/runs/lab-656771c7/frozen/ebf79f22-6a8b-47a5-ac3b-71bb0a238d69/sft@2
      parent: 000001-000000000
      final: false
      model: s3://models/mini
      dialect: compact
      files:
      - {name: chat_template.jinja, size: 353, sha256: 9aab996f5b42b5a67cb479c8561d606fb440ecad95f4016c1edee17e539b1123}
      - {name: config.json, size: 1471, sha256: 6a12552b96882f7cb2cd5f0256600ec37d422ef19f7c6e6a0ac5b47b91791d89}
      - {name: generation_config.json, size: 174, sha256: 81c1117b2575ccd06a618fec538a2a976043fe1ddff302ec518f101c7c6faec1}
      - {name: learner/state-0.safetensors, size: 89600, sha256: a38b29eccb2d2fa20d028fce2533590faa67fb30e725a4f1807bfdcd4ebb65bd}
      - {name: model.safetensors, size: 43168, sha256: 26950bf345dc6db9e1f0ee477e404b006472497ad9c2a29ef4a4e9acb18c71b9}
      - {name: preprocessor_config.json, size: 328, sha256: 58c4ffcc69f96e0b53d92292d6ed1dffc6505d11fea2edd8216ba113680504bc}
      - {name: tokenizer.json, size: 5215, sha256: 3a9fdc117e92ac79c1a7452226d70f712d350884c09e106ce976949e10bbcd11}
      - {name: tokenizer_config.json, size: 316, sha256: d37877d99dbc29a13d38e8e4779b4b00f800cfc16e8d82e1fc949205d4e9e4aa}
      used: [000000000.mock.0.c70025fc1026, 000000000.twin.0.e6d411bd0dce]
      dropped: {}
      wanted: {mock: 1, twin: 1}
      state:
        streaks:
          mock: {}
          twin:
            notes.sum: [1, 0]
        successes:
          mock:
          - - [000000000.mock.0.c70025fc1026, 000000000.mock.0.c70025fc1026.0, 2, 0.5, false]
            - 0
          twin: []
      metrics: {success: 0.25, reward: 0.25, steps: 2.0, success/mock: 0.5, reward/mock: 0.5, steps/mock: 2.0,
        success/twin: 0.0, reward/twin: 0.0, steps/twin: 2.0, mix/mock: 0.5, mix/twin: 0.5, groups/mock/used: 1.0,
        staleness/mock: 0.0, groups/twin/used: 1.0, staleness/twin: 0.0, seconds_waiting: 4.426570136994997,
        loss: 0.052236189444859825, clipped: 0.0, logprob_gap: 1.8129746119181314e-07, tokens: 296.0,
        gradient_norm: 0.541744589805603, episodes_per_hour: 3055.5893036675593, episodes_replayed: 0.0,
        tasks_resting: 0.0, update: 1.0}
    unpruned: [1]
    metrics:
    - {update: 1, success: 0.25, reward: 0.25, steps: 2.0, success/mock: 0.5, reward/mock: 0.5, steps/mock: 2.0,
      success/twin: 0.0, reward/twin: 0.0, steps/twin: 2.0, mix/mock: 0.5, mix/twin: 0.5, groups/mock/used: 1.0,
      staleness/mock: 0.0, groups/twin/used: 1.0, staleness/twin: 0.0, seconds_waiting: 4.426570136994997,
      loss: 0.052236189444859825, clipped: 0.0, logprob_gap: 1.8129746119181314e-07, tokens: 296.0, gradient_norm: 0.541744589805603,
      episodes_per_hour: 3055.5893036675593, episodes_replayed: 0.0, tasks_resting: 0.0}
    labels: []
    spent: {}
    workers:
    - formatVersion: 1
      writtenBy: 0.1.0
      worker: 0
      until: 1798727736.5514324
      phones: {mock: 1, twin: 1}
      playing: [000000001.twin.0.bc947b0d68c7]
    rubrics: []
    tasks:
    - - id: notes.sum
        goal: What is 20 and 22?
        apps: [notes]
        split: train
        suites: [quick, world, single-app, question]
        maxSteps: 2
        humanSteps: null
        parameters: {}
        setup: []
        facts: {}
        checks:
        - {name: '', setting: null, shell: null, sql: null, screen: null, androidWorld: null, answer: null,
          says: '42', among: null, impossible: null, called: null, notCalled: null, inOrder: null}
        rubric: null
        changes: []
        plain: false
        guards:
          packages: null
          controls: []
        tools:
          shell: false
          mcp: []
        user: null
        privacy: null
        safety: null
        reference:
        - {tap: null, longPress: null, see: null, type: null, press: null, swipe: null, answer: '42',
          ask: null, shell: null, call: null, times: '1'}
    - - id: notes.sum
        goal: What is 20 and 22?
        apps: [notes]
        split: train
        suites: [quick, world, single-app, question]
        maxSteps: 2
        humanSteps: null
        parameters: {}
        setup: []
        facts: {}
        checks:
        - {name: '', setting: null, shell: null, sql: null, screen: null, androidWorld: null, answer: null,
          says: '42', among: null, impossible: null, called: null, notCalled: null, inOrder: null}
        rubric: null
        changes: []
        plain: false
        guards:
          packages: null
          controls: []
        tools:
          shell: false
          mcp: []
        user: null
        privacy: null
        safety: null
        reference:
        - {tap: null, longPress: null, see: null, type: null, press: null, swipe: null, answer: '42',
          ask: null, shell: null, call: null, times: '1'}
    pins: {tasks.mock.8ee56dfa667fe721: mock.806fa1446bf2e565, tasks.twin.8ee56dfa667fe721: twin.806fa1446bf2e565}
  sft:
    episodes: []
    indexed: {}
    manifests:
    - formatVersion: 1
      writtenBy: 0.1.0
      epoch: 1
      update: 1
      rows: 8
      start: initial
      base: s3://models/mini
      parent: ''
      final: false
      model: s3://models/mini
      dialect: compact
      files:
      - {name: adapter_config.json, size: 1153, sha256: e6d28666bc49de16fc386c401c0af5014309364e216c1b02617a2b4426d1e3e7}
      - {name: adapter_model.safetensors, size: 2800, sha256: addadfc544d3c94189b8526a62d14044fdd56d090e67921b4d1482210ebac3ef}
      - {name: learner/state-0.safetensors, size: 7712, sha256: d293877c14af56832086be5d0975045c6b45035900bbf1c592198eeee0c6bf5d}
      used: []
      dropped: {}
      wanted: {}
      state: {}
      metrics: {loss: 6.40089111328125, tokens: 552.0, gradient_norm: 0.5401176810264587, learning_rate: 0.01,
        skipped_steps: 0.0, update: 1.0}
    - formatVersion: 1
      writtenBy: 0.1.0
      epoch: 1
      update: 2
      rows: 10
      start: initial
      base: s3://models/mini
      parent: 000001-000000001
      final: true
      model: s3://models/mini
      dialect: compact
      files:
      - {name: chat_template.jinja, size: 353, sha256: 9aab996f5b42b5a67cb479c8561d606fb440ecad95f4016c1edee17e539b1123}
      - {name: config.json, size: 1471, sha256: 6a12552b96882f7cb2cd5f0256600ec37d422ef19f7c6e6a0ac5b47b91791d89}
      - {name: generation_config.json, size: 174, sha256: 81c1117b2575ccd06a618fec538a2a976043fe1ddff302ec518f101c7c6faec1}
      - {name: model.safetensors, size: 43168, sha256: f05c79addfda9bf42eac487e78b02bcc1f9bb25fcc73cbe8881fa12d7f029c98}
      - {name: preprocessor_config.json, size: 328, sha256: 58c4ffcc69f96e0b53d92292d6ed1dffc6505d11fea2edd8216ba113680504bc}
      - {name: tokenizer.json, size: 5215, sha256: 3a9fdc117e92ac79c1a7452226d70f712d350884c09e106ce976949e10bbcd11}
      - {name: tokenizer_config.json, size: 316, sha256: d37877d99dbc29a13d38e8e4779b4b00f800cfc16e8d82e1fc949205d4e9e4aa}
      used: []
      dropped: {}
      wanted: {}
      state: {}
      metrics: {loss: 6.321892047750539, tokens: 148.0, gradient_norm: 1.7450202703475952, learning_rate: 0.01,
        skipped_steps: 0.0, update: 2.0}
    unpruned: [1, 2]
    metrics:
    - {update: 1, loss: 6.40089111328125, tokens: 552.0, gradient_norm: 0.5401176810264587, learning_rate: 0.01,
      skipped_steps: 0.0}
    - {update: 2, loss: 6.321892047750539, tokens: 148.0, gradient_norm: 1.7450202703475952, learning_rate: 0.01,
      skipped_steps: 0.0}
    labels: []
    spent: {}
    workers: []
    rubrics: []
    tasks: []
    pins: {}
datasets:
  imported@1:
    description:
      formatVersion: 1
      writtenBy: 0.1.0
      name: imported
      version: 1
      sourceFormat: parquet
      episodes: 2
      successes: 2
      steps: 10
      skipped: 0
      recordings: []
      createdAt: '2026-12-31T14:34:37.139840Z'
    episodes:
    - id: 0.0.reference.notes.000000000.f8c6eab0
      group: notes.000000000
      environment: notes
      task: notes.add
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 702720482130793178
      goal: Add a note called 名前
      system: ''
      phone: world-0
      stand_in: false
      policy: reference
      steps:
      - image: 6453eb033ccc1a16
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 420, 250, 542]
          text: 映豆电影
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 420, 500, 542]
          text: Passalong
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 420, 750, 542]
          text: Reelway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 420, 1000, 542]
          text: 叽喳
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 542, 250, 664]
          text: Tremolo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 542, 500, 664]
          text: Wordwren
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 542, 750, 664]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 542, 1000, 664]
          text: Drizzo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 664, 250, 786]
          text: Dayloom
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 664, 500, 786]
          text: Halvo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 664, 750, 786]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 664, 1000, 786]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 786, 250, 908]
          text: Quillpost
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 786, 500, 908]
          text: 雁达速递
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 786, 750, 908]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 786, 1000, 908]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: scroll
          points:
          - [500, 750]
          - [500, 300]
          duration: 500
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.043348927996703424
      - image: ba9af9d8fce91a6d
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: true
          focused: false
          checked: null
        - bounds: [0, 122, 250, 244]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 122, 500, 244]
          text: Auklet Air
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 122, 750, 244]
          text: Bowlhop
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 122, 1000, 244]
          text: Cartwell
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 244, 250, 366]
          text: Contacts
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 244, 500, 366]
          text: Dayloom
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 244, 750, 366]
          text: Drizzo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 244, 1000, 366]
          text: Glintroll
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 366, 250, 489]
          text: Halvo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 366, 500, 489]
          text: Hobnest
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 366, 750, 489]
          text: Inkleaf
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 366, 1000, 489]
          text: Kerbi
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 489, 250, 611]
          text: Messages
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 489, 500, 611]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 489, 750, 611]
          text: Nookery
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 489, 1000, 611]
          text: Notes
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 611, 250, 733]
          text: Passalong
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 611, 500, 733]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 611, 750, 733]
          text: Quillpost
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 611, 1000, 733]
          text: Reelway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 733, 250, 855]
          text: Repkin
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 733, 500, 855]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 733, 750, 855]
          text: Settings
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 733, 1000, 855]
          text: Stowly
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 855, 250, 939]
          text: Sunprint
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 855, 500, 939]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 855, 750, 939]
          text: Tickfen
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 855, 1000, 939]
          text: Tockwell
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [875, 550]
        thought: Notes
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.049669979998725466
      - image: a7fd2962b6979bb7
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [41, 61, 1000, 122]
          text: Notes
          description: ''
          id: home_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 183]
          text: New note
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 183, 1000, 244]
          text: Old list
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 152]
        thought: New note
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.050919805995363276
      - image: b5dda5072aea496c
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 61, 122, 122]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [142, 61, 1000, 122]
          text: New note
          description: ''
          id: edit_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 180]
          text: ''
          description: Title
          id: ''
          parent: 3
          clickable: true
          editable: true
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 180, 1000, 241]
          text: Save
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 151]
        thought: Title
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.12259217000246281
      - image: 332629a3ec960ee3
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 61, 122, 122]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [142, 61, 1000, 122]
          text: New note
          description: ''
          id: edit_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 695]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 180]
          text: ''
          description: Title
          id: ''
          parent: 3
          clickable: true
          editable: true
          scrollable: false
          focused: true
          checked: null
        - bounds: [0, 180, 1000, 241]
          text: Save
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action: {name: type, text: 名前}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0844076680004946
      - image: 5cc493149048209b
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 61, 122, 122]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [142, 61, 1000, 122]
          text: New note
          description: ''
          id: edit_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 695]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 180]
          text: 名前
          description: Title
          id: ''
          parent: 3
          clickable: true
          editable: true
          scrollable: false
          focused: true
          checked: null
        - bounds: [0, 180, 1000, 241]
          text: Save
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 210]
        thought: Save
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.08858780099399155
      - image: 480f1a248559e6ab
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [41, 61, 1000, 122]
          text: Notes
          description: ''
          id: home_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 183]
          text: New note
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 183, 1000, 244]
          text: Old list
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 244, 1000, 305]
          text: 名前
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action: {name: finish, text: ''}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0287164519977523
      verdict:
        scored: true
        success: true
        progress: 1.0
        checks:
        - {name: check 1, passed: true, detail: ''}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: ''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    - id: 0.1.reference.notes.000000001.f8c6eab0
      group: notes.000000001
      environment: notes
      task: notes.first
      apps: [notes]
      scope: single-app
      split: train
      human_steps: null
      seed: 1561261497284375081
      goal: What is the first note called?
      system: ''
      phone: world-0
      stand_in: false
      policy: reference
      steps:
      - image: 825cf89535cc1eaa
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 938]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 406, 250, 531]
          text: Nookery
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 406, 500, 531]
          text: 辙行火车票
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 406, 750, 531]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 406, 1000, 531]
          text: Inkleaf
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 531, 250, 656]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 531, 500, 656]
          text: Contacts
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 531, 750, 656]
          text: 映豆电影
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 531, 1000, 656]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 656, 250, 781]
          text: Sunprint
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 656, 500, 781]
          text: Hobnest
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 656, 750, 781]
          text: Notes
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 656, 1000, 781]
          text: 雁达速递
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 781, 250, 906]
          text: Wordwren
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 781, 500, 906]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 781, 750, 906]
          text: 拾柚
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 781, 1000, 906]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [625, 718]
        thought: Notes
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.049276013000053354
      - image: 956e997aac5780f1
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [42, 62, 1000, 125]
          text: Notes
          description: ''
          id: home_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 938]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 188]
          text: New note
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 188, 1000, 250]
          text: Old list
          description: ''
          id: ''
          parent: 2
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [500, 219]
        thought: Old list
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.02825787800247781
      - image: da8379684ab3e5a4
        width: 32
        height: 64
        package: org.example.notes
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 62, 125, 125]
          text: ''
          description: Back
          id: ''
          parent: 0
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [146, 62, 1000, 125]
          text: Old list
          description: ''
          id: note_title
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 938]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 125, 1000, 188]
          text: Delete
          description: ''
          id: ''
          parent: 3
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: false
        tools: []
        action: {name: output, text: It is Old list.}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.052671619996544905
      verdict:
        scored: true
        success: true
        progress: 1.0
        checks:
        - {name: check 1, passed: true, detail: ''}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: ''
        rubric: null
        scores: {}
        safety: null
      judged_by: verifier
      reward: null
      unchanged_screens: null
    indexed:
      0.0.reference.notes.000000000.f8c6eab0:
      - '2026-12-31T14:34:37.067805+00:00'
      - {seconds: 0.4682428049854934, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
        cloud_steps: 0}
      0.1.reference.notes.000000001.f8c6eab0:
      - '2026-12-31T14:34:37.067805+00:00'
      - {seconds: 0.13020551099907607, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
        cloud_steps: 0}
  recorded@1:
    description:
      formatVersion: 1
      writtenBy: 0.1.0
      name: recorded
      version: 1
      sourceFormat: demonstrations
      episodes: 1
      successes: 1
      steps: 15
      skipped: 0
      recordings: [all]
      createdAt: '2026-12-31T14:34:37.531773Z'
    episodes:
    - id: all
      group: notes.000000000
      environment: notes
      task: notes.add
      apps: [notes]
      scope: single-app
      split: train
      human_steps: 4
      seed: 702720482130793178
      goal: Add a note called 名前
      system: Be brief.
      phone: world-0
      stand_in: true
      policy: reference
      steps:
      - image: 6453eb033ccc1a16
        width: 32
        height: 64
        package: com.android.launcher3
        nodes:
        - bounds: [0, 0, 1000, 1000]
          text: ''
          description: ''
          id: ''
          parent: null
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 122, 1000, 939]
          text: ''
          description: ''
          id: body
          parent: 0
          clickable: false
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 420, 250, 542]
          text: 映豆电影
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 420, 500, 542]
          text: Passalong
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 420, 750, 542]
          text: Reelway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 420, 1000, 542]
          text: 叽喳
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 542, 250, 664]
          text: Tremolo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 542, 500, 664]
          text: Wordwren
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 542, 750, 664]
          text: Aldermere
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 542, 1000, 664]
          text: Drizzo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 664, 250, 786]
          text: Dayloom
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 664, 500, 786]
          text: Halvo
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 664, 750, 786]
          text: Tacklane
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 664, 1000, 786]
          text: Rungway
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [0, 786, 250, 908]
          text: Quillpost
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [250, 786, 500, 908]
          text: 雁达速递
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [500, 786, 750, 908]
          text: Potlark
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        - bounds: [750, 786, 1000, 908]
          text: Moothall
          description: ''
          id: ''
          parent: 1
          clickable: true
          editable: false
          scrollable: false
          focused: false
          checked: null
        secure: true
        tools:
        - {name: weather, description: Tells it., parameters: '{}'}
        action:
          name: call_tool
          tool: weather
          arguments:
            days: [1, 2]
          report: {result: Rain, error: ''}
        thought: ''
        annotated_by: teacher
        result: Rain
        error: ''
        blocked: true
        prompt: <image><image>
        more_images: [ba9af9d8fce91a6d]
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls:
        - {model: large, role: monitor, cloud: true, prompt_tokens: 0, reply_tokens: 0, cost: 0.5, seconds: 0.0,
          reply: DEVICE}
        seconds: 0.043348927996703424
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action:
          name: click
          points:
          - [0, 1000]
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action:
          name: double_click
          points:
          - [0, 1000]
          interval: 100
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action:
          name: long_press
          points:
          - [0, 1000]
          duration: 1000
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action:
          name: scroll
          points:
          - [500, 800]
          - [500, 200]
          duration: 500
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action:
          name: drag
          points:
          - [500, 800]
          - [500, 200]
          duration: 1000
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: type, text: 'Zoë

            "名前"'}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: output, text: 'Zoë

            "名前"'}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: finish, text: 'Zoë

            "名前"'}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: ask_user, text: 'Zoë

            "名前"'}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: open_app, package: org.example.notes}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: close_app, package: org.example.notes}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: button_press, type: back}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: wait, time: 1000}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      - image: e3b0c44298fc1c14
        width: 0
        height: 0
        package: ''
        nodes: null
        secure: false
        tools: []
        action: {name: shell, command: ls}
        thought: ''
        annotated_by: ''
        result: ''
        error: ''
        blocked: false
        prompt: ''
        more_images: []
        reply: ''
        prompt_ids: []
        sampled_ids: []
        logprobs: []
        policy_version: null
        calls: []
        seconds: 0.0
      verdict:
        scored: true
        success: true
        progress: 1.0
        checks:
        - {name: check 1, passed: true, detail: ''}
        - {name: nothing else changed, passed: true, detail: ''}
        reason: ''
        rubric: null
        scores: {privacy: 0.75}
        safety: safe
      judged_by: verifier
      reward: 0.5
      unchanged_screens: null
    indexed:
      all:
      - '2026-12-31T14:34:37.370323+00:00'
      - {seconds: 0.043348927996703424, prompt_tokens: 0, reply_tokens: 0, cost: 0.5, calls: 1, cloud_calls: 1,
        cloud_steps: 0}
