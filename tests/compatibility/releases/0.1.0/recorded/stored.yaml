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
          answer, done, not '��w·��[op%\x1a'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��w·��[op%\x1A"
        prompt_ids: ed38060679bde8b3
        sampled_ids: 0136071cdedd5c44
        logprobs: 53f84917f121d66a
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.0957252910011448,
          reply: ''}
        seconds: 0.09582634000253165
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
          answer, done, not '��1��T}\x1dӉ}'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��1��T}\x1DӉ}"
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 71787ca3509fd156
        logprobs: 480dea057f9d85d2
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.06581863499741303,
          reply: ''}
        seconds: 0.06591863300127443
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
        prompt_ids: ed38060679bde8b3
        sampled_ids: 09e3529788022c4a
        logprobs: 148d6fd41d0017d4
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.08814004700252553,
          reply: ''}
        seconds: 0.08824317900143797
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
          answer, done, not 'hhh\n\x0c]�Z����'
        blocked: false
        prompt: ''
        more_images: []
        reply: "hhh\n\f]�Z����"
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 2c4c026330a2d650
        logprobs: 4a989df5b67daad8
        policy_version: 2
        calls:
        - {model: sft, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.0792417429984198,
          reply: ''}
        seconds: 0.07933973600302124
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
        prompt_ids: ed38060679bde8b3
        sampled_ids: 2b98cb9a5fa5739d
        logprobs: c5c739db963d1557
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.10431548700580606,
          reply: ''}
        seconds: 0.10443097299867077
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
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: f800e9e33e023c77
        logprobs: dec642320c0e937c
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.1043957980000414,
          reply: ''}
        seconds: 0.10459804700076347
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
        prompt_ids: ed38060679bde8b3
        sampled_ids: 056f350a496903b7
        logprobs: 39861a645369a002
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.11654882600123528,
          reply: ''}
        seconds: 0.11664086900418624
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
          answer, done, not '���٦��I�R��'
        blocked: false
        prompt: ''
        more_images: []
        reply: ���٦��I�R��
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 836ac296c4b89b3c
        logprobs: 51eb10ab23b1a251
        policy_version: 1
        calls:
        - {model: sft@1, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.10158399200008716,
          reply: ''}
        seconds: 0.10171123100008117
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
      - '2026-12-25T23:05:26.392873+00:00'
      - {seconds: 0.16174497300380608, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      sft.mock.000000001.a8bd7316:
      - '2026-12-25T23:05:26.392873+00:00'
      - {seconds: 0.1675829150044592, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      sft_1.mock.000000000.a8bd7316:
      - '2026-12-25T23:05:26.392873+00:00'
      - {seconds: 0.20902901999943424, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      sft_1.mock.000000001.a8bd7316:
      - '2026-12-25T23:05:26.392873+00:00'
      - {seconds: 0.2183521000042674, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
    manifests: []
    unpruned: []
    metrics: []
    labels:
    - - {formatVersion: 1, writtenBy: 0.1.0, stepsFile: sft.mock.000000000.a8bd7316.70e56ca193ca1d1e.parquet,
        episodeId: sft.mock.000000000.a8bd7316, reviewer: one, success: true, note: It is on the screen.,
        blind: true, createdAt: '2026-12-25T23:05:29.852723Z', judgedBy: verifier, judgeSuccess: false}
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
        seconds: 0.005867648003913928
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
        seconds: 0.004653203999623656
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
        seconds: 0.003750723997654859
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
        seconds: 0.004262371003278531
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
        seconds: 0.003491288996883668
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
        seconds: 0.003430153999943286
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
        seconds: 0.0030026629974599928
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
        seconds: 0.005891803004487883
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
        seconds: 0.011704718999681063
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
        seconds: 0.009707728997454979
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
      - '2026-12-25T23:05:23.506988+00:00'
      - {seconds: 0.02845805299875792, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
        cloud_steps: 0}
      reference.notes.000000001.f8c6eab0:
      - '2026-12-25T23:05:23.506988+00:00'
      - {seconds: 0.027304251001623925, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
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
  rl:
    episodes:
    - id: 000000000.mock.0.d526cbcde67e.0
      group: 000000000.mock.0.d526cbcde67e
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
          answer, done, not 'h�!��RXyn��G'
        blocked: false
        prompt: ''
        more_images: []
        reply: h�!��RXyn��G
        prompt_ids: ed38060679bde8b3
        sampled_ids: d9c0363a600473d7
        logprobs: a747ef3b62f8417a
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.1012961529995664,
          reply: ''}
        seconds: 0.10139610099577112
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
          answer, done, not 'v)��}�J�W��'
        blocked: false
        prompt: ''
        more_images: []
        reply: v)��}�J�W��
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: c01ff197925e395b
        logprobs: 416e5ce2a5d28f47
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.1032067409978481,
          reply: ''}
        seconds: 0.10326811599952634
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
    - id: 000000000.mock.0.d526cbcde67e.1
      group: 000000000.mock.0.d526cbcde67e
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
        prompt_ids: ed38060679bde8b3
        sampled_ids: a92da1bf8af68a63
        logprobs: 6d7deeac186203a2
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.17888833699544193,
          reply: ''}
        seconds: 0.17899471599957906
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
          answer, done, not 'h{զ�c#�Ʒ��'
        blocked: false
        prompt: ''
        more_images: []
        reply: h{զ�c#�Ʒ��
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 15eccd784a60a1d0
        logprobs: 297dc5935ea96fc3
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.10032042599777924,
          reply: ''}
        seconds: 0.10039466500165872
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
    - id: 000000000.twin.0.80c4656d0704.0
      group: 000000000.twin.0.80c4656d0704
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
          answer, done, not '�)\x16��;�\x1d�RvC'
        blocked: false
        prompt: ''
        more_images: []
        reply: "�)\x16��;�\x1D�RvC"
        prompt_ids: ed38060679bde8b3
        sampled_ids: 598066d3d704f7f6
        logprobs: 457186229ddb6b0a
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.17705289000150515,
          reply: ''}
        seconds: 0.1771470559979207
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
          answer, done, not '��7h�ؐ��\rT�'
        blocked: false
        prompt: ''
        more_images: []
        reply: "��7h�ؐ��\rT�"
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 7d9e78d67bcc7b9f
        logprobs: 558b500eb0937a7f
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.12593650599592365,
          reply: ''}
        seconds: 0.12602578399673803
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
    - id: 000000000.twin.0.80c4656d0704.1
      group: 000000000.twin.0.80c4656d0704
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
        prompt_ids: ed38060679bde8b3
        sampled_ids: 73626dab4269fc02
        logprobs: 5a6d0b92a4256821
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.1343532579994644,
          reply: ''}
        seconds: 0.13443802599795163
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
          answer, done, not ')n?\x1a\x1c�G�|��'
        blocked: false
        prompt: ''
        more_images: []
        reply: ")n?\x1A\x1C�G�|��"
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: d00979d01c60e37c
        logprobs: c9d71d82c419df1c
        policy_version: 0
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.13368933500169078,
          reply: ''}
        seconds: 0.13379360000544693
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
    - id: 000000001.mock.0.1338f9b1127e.0
      group: 000000001.mock.0.1338f9b1127e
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
        prompt_ids: ed38060679bde8b3
        sampled_ids: [28, 1]
        logprobs: [-3.235792398452759, -4.411019325256348]
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 2, cost: 0.0, seconds: 0.04363227900466882,
          reply: ''}
        seconds: 0.04372660499939229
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
          answer, done, not '�<\x10X\x01\x0c_�����'
        blocked: false
        prompt: ''
        more_images: []
        reply: "�<\x10X\x01\f_�����"
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 8f6b50c64d20ff40
        logprobs: 3810c3c518adb7c3
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.09446051200211514,
          reply: ''}
        seconds: 0.09454423900024267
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
    - id: 000000001.mock.0.1338f9b1127e.1
      group: 000000001.mock.0.1338f9b1127e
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
          answer, done, not '\x7f\r\\�\r\x18�\x0f��3'
        blocked: false
        prompt: ''
        more_images: []
        reply: "\x7F\r\\�\r\x18�\x0F��3"
        prompt_ids: ed38060679bde8b3
        sampled_ids: 5d0a2b762fa5c5a0
        logprobs: b83c81d1811ebb52
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.1626957040061825,
          reply: ''}
        seconds: 0.162833442002011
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
          answer, done, not '\x00-i�qx�\x0f1\x14}'
        blocked: false
        prompt: ''
        more_images: []
        reply: " \0-i�qx�\x0F1\x14}"
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: f9ef00e15d2faf5e
        logprobs: f3b2a8eedd412a26
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.11660350799502339,
          reply: ''}
        seconds: 0.11670724199939286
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
    - id: 000000001.twin.0.91be21affae5.0
      group: 000000001.twin.0.91be21affae5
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
          answer, done, not '��j�,_��UJ��'
        blocked: false
        prompt: ''
        more_images: []
        reply: ��j�,_��UJ��
        prompt_ids: ed38060679bde8b3
        sampled_ids: 38b23c5e57b64c5f
        logprobs: 7d9d5424d8bba8c8
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 12, cost: 0.0, seconds: 0.11733926700253505,
          reply: ''}
        seconds: 0.11743363300047349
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
          answer, done, not '�;%�~���{\n�'
        blocked: false
        prompt: ''
        more_images: []
        reply: '�;%�~���{

          �'
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: f77fe18fa65d1c03
        logprobs: 252c1da8eb6d9555
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.1216267150011845,
          reply: ''}
        seconds: 0.12171704500360647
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
    - id: 000000001.twin.0.91be21affae5.1
      group: 000000001.twin.0.91be21affae5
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
          answer, done, not ')'
        blocked: false
        prompt: ''
        more_images: []
        reply: )
        prompt_ids: ed38060679bde8b3
        sampled_ids: [15, 1]
        logprobs: [-3.4110496044158936, -4.286677360534668]
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 23, reply_tokens: 2, cost: 0.0, seconds: 0.14649300099699758,
          reply: ''}
        seconds: 0.1466077069999301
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
          answer, done, not 'h�Œ6vh���hB'
        blocked: false
        prompt: ''
        more_images: []
        reply: h�Œ6vh���hB
        prompt_ids: cbb5ce55233c49c4
        sampled_ids: 20e175ff217f148a
        logprobs: b6a1aae5720710d8
        policy_version: 1
        calls:
        - {model: rl, role: act, cloud: false, prompt_tokens: 25, reply_tokens: 12, cost: 0.0, seconds: 0.21175088699965272,
          reply: ''}
        seconds: 0.21561424100218574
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
      000000001.twin.0.91be21affae5.0:
      - '2026-12-25T23:05:29.627638+00:00'
      - {seconds: 0.23915067800407996, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000001.twin.0.91be21affae5.1:
      - '2026-12-25T23:05:29.627638+00:00'
      - {seconds: 0.3622219480021158, prompt_tokens: 48, reply_tokens: 14, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000001.mock.0.1338f9b1127e.0:
      - '2026-12-25T23:05:29.435386+00:00'
      - {seconds: 0.13827084399963496, prompt_tokens: 48, reply_tokens: 14, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000001.mock.0.1338f9b1127e.1:
      - '2026-12-25T23:05:29.435386+00:00'
      - {seconds: 0.27954068400140386, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.twin.0.80c4656d0704.0:
      - '2026-12-25T23:05:28.191124+00:00'
      - {seconds: 0.3031728399946587, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.twin.0.80c4656d0704.1:
      - '2026-12-25T23:05:28.191124+00:00'
      - {seconds: 0.26823162600339856, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.mock.0.d526cbcde67e.0:
      - '2026-12-25T23:05:28.051591+00:00'
      - {seconds: 0.20466421699529747, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
      000000000.mock.0.d526cbcde67e.1:
      - '2026-12-25T23:05:28.051591+00:00'
      - {seconds: 0.2793893810012378, prompt_tokens: 48, reply_tokens: 24, cost: 0.0, calls: 2, cloud_calls: 0,
        cloud_steps: 0}
    manifests:
    - formatVersion: 1
      writtenBy: 0.1.0
      epoch: 1
      update: 0
      rows: 0
      start: sft
      base: s3://test-bbfe774932024414b9c1f5e6c214d853/runs/lab-c214d853/frozen/9ac3da4b-7f83-4ee2-8f72-21c6bd1bd603/sft@2
      parent: ''
      final: false
      model: s3://models/mini
      dialect: compact
      files:
      - {name: chat_template.jinja, size: 353, sha256: 9aab996f5b42b5a67cb479c8561d606fb440ecad95f4016c1edee17e539b1123}
      - {name: config.json, size: 1471, sha256: 6a12552b96882f7cb2cd5f0256600ec37d422ef19f7c6e6a0ac5b47b91791d89}
      - {name: generation_config.json, size: 174, sha256: 81c1117b2575ccd06a618fec538a2a976043fe1ddff302ec518f101c7c6faec1}
      - {name: learner/state-0.safetensors, size: 56, sha256: 63e1fd6d79aa4e0693a04297ff48a15e32a8efafa08bdf766bf328ab1033d4af}
      - {name: model.safetensors, size: 43168, sha256: aa2e23b6abe40c2b0e65e2c2e206a58778c2631d3a16389070ed46111eee723f}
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
      base: s3://test-bbfe774932024414b9c1f5e6c214d853/runs/lab-c214d853/frozen/9ac3da4b-7f83-4ee2-8f72-21c6bd1bd603/sft@2
      parent: 000001-000000000
      final: false
      model: s3://models/mini
      dialect: compact
      files:
      - {name: chat_template.jinja, size: 353, sha256: 9aab996f5b42b5a67cb479c8561d606fb440ecad95f4016c1edee17e539b1123}
      - {name: config.json, size: 1471, sha256: 6a12552b96882f7cb2cd5f0256600ec37d422ef19f7c6e6a0ac5b47b91791d89}
      - {name: generation_config.json, size: 174, sha256: 81c1117b2575ccd06a618fec538a2a976043fe1ddff302ec518f101c7c6faec1}
      - {name: learner/state-0.safetensors, size: 89600, sha256: a874a120e1a3293531d2fdece3e84e37d74b88c05d88a683ec528458a57fe712}
      - {name: model.safetensors, size: 43168, sha256: 81780f8b63adccdc7951c1616c5f7064532090c58a16bcc4871da14b5644d3a9}
      - {name: preprocessor_config.json, size: 328, sha256: 58c4ffcc69f96e0b53d92292d6ed1dffc6505d11fea2edd8216ba113680504bc}
      - {name: tokenizer.json, size: 5215, sha256: 3a9fdc117e92ac79c1a7452226d70f712d350884c09e106ce976949e10bbcd11}
      - {name: tokenizer_config.json, size: 316, sha256: d37877d99dbc29a13d38e8e4779b4b00f800cfc16e8d82e1fc949205d4e9e4aa}
      used: [000000000.mock.0.d526cbcde67e, 000000000.twin.0.80c4656d0704]
      dropped: {}
      wanted: {mock: 1, twin: 1}
      state:
        streaks:
          mock: {}
          twin:
            notes.sum: [1, 0]
        successes:
          mock:
          - - [000000000.mock.0.d526cbcde67e, 000000000.mock.0.d526cbcde67e.0, 2, 0.5, false]
            - 0
          twin: []
      metrics: {success: 0.25, reward: 0.25, steps: 2.0, success/mock: 0.5, reward/mock: 0.5, steps/mock: 2.0,
        success/twin: 0.0, reward/twin: 0.0, steps/twin: 2.0, mix/mock: 0.5, mix/twin: 0.5, groups/mock/used: 1.0,
        staleness/mock: 0.0, groups/twin/used: 1.0, staleness/twin: 0.0, seconds_waiting: 1.3621361059995252,
        loss: 0.04542324443658193, clipped: 0.0, logprob_gap: 2.5580326716105145e-07, tokens: 288.0, gradient_norm: 0.4956771433353424,
        episodes_per_hour: 9694.836114902859, episodes_replayed: 0.0, tasks_resting: 0.0, update: 1.0}
    unpruned: [1]
    metrics:
    - {update: 1, success: 0.25, reward: 0.25, steps: 2.0, success/mock: 0.5, reward/mock: 0.5, steps/mock: 2.0,
      success/twin: 0.0, reward/twin: 0.0, steps/twin: 2.0, mix/mock: 0.5, mix/twin: 0.5, groups/mock/used: 1.0,
      staleness/mock: 0.0, groups/twin/used: 1.0, staleness/twin: 0.0, seconds_waiting: 1.3621361059995252,
      loss: 0.04542324443658193, clipped: 0.0, logprob_gap: 2.5580326716105145e-07, tokens: 288.0, gradient_norm: 0.4956771433353424,
      episodes_per_hour: 9694.836114902859, episodes_replayed: 0.0, tasks_resting: 0.0}
    labels: []
    spent: {}
    workers:
    - formatVersion: 1
      writtenBy: 0.1.0
      worker: 0
      until: 1798239989.666795
      phones: {mock: 1, twin: 1}
      playing: [000000001.twin.0.91be21affae5]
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
      - {name: adapter_model.safetensors, size: 2800, sha256: b3fa1091281fe0168b22a4c853fa78000c3548a8ca3e4f47a68003110bd4eccd}
      - {name: learner/state-0.safetensors, size: 7712, sha256: d34fd0f1d529017ed457af21094daa15bbffad512ccacd90fc23524c94ec925e}
      used: []
      dropped: {}
      wanted: {}
      state: {}
      metrics: {loss: 6.3916066487630205, tokens: 544.0, gradient_norm: 0.5425673723220825, learning_rate: 0.01,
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
      - {name: model.safetensors, size: 43168, sha256: aa2e23b6abe40c2b0e65e2c2e206a58778c2631d3a16389070ed46111eee723f}
      - {name: preprocessor_config.json, size: 328, sha256: 58c4ffcc69f96e0b53d92292d6ed1dffc6505d11fea2edd8216ba113680504bc}
      - {name: tokenizer.json, size: 5215, sha256: 3a9fdc117e92ac79c1a7452226d70f712d350884c09e106ce976949e10bbcd11}
      - {name: tokenizer_config.json, size: 316, sha256: d37877d99dbc29a13d38e8e4779b4b00f800cfc16e8d82e1fc949205d4e9e4aa}
      used: []
      dropped: {}
      wanted: {}
      state: {}
      metrics: {loss: 6.301157458075162, tokens: 146.0, gradient_norm: 1.6545637845993042, learning_rate: 0.01,
        skipped_steps: 0.0, update: 2.0}
    unpruned: [1, 2]
    metrics:
    - {update: 1, loss: 6.3916066487630205, tokens: 544.0, gradient_norm: 0.5425673723220825, learning_rate: 0.01,
      skipped_steps: 0.0}
    - {update: 2, loss: 6.301157458075162, tokens: 146.0, gradient_norm: 1.6545637845993042, learning_rate: 0.01,
      skipped_steps: 0.0}
    labels: []
    spent: {}
    workers: []
    rubrics: []
    tasks: []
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
      createdAt: '2026-12-25T23:05:30.125189Z'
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
        seconds: 0.005867648003913928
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
        seconds: 0.004653203999623656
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
        seconds: 0.003750723997654859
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
        seconds: 0.004262371003278531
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
        seconds: 0.003491288996883668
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
        seconds: 0.003430153999943286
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
        seconds: 0.0030026629974599928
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
        seconds: 0.005891803004487883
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
        seconds: 0.011704718999681063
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
        seconds: 0.009707728997454979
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
      - '2026-12-25T23:05:30.099223+00:00'
      - {seconds: 0.02845805299875792, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
        cloud_steps: 0}
      0.1.reference.notes.000000001.f8c6eab0:
      - '2026-12-25T23:05:30.099223+00:00'
      - {seconds: 0.027304251001623925, prompt_tokens: 0, reply_tokens: 0, cost: 0.0, calls: 0, cloud_calls: 0,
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
      createdAt: '2026-12-25T23:05:30.359866Z'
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
        seconds: 0.005867648003913928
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
      - '2026-12-25T23:05:30.248207+00:00'
      - {seconds: 0.005867648003913928, prompt_tokens: 0, reply_tokens: 0, cost: 0.5, calls: 1, cloud_calls: 1,
        cloud_steps: 0}
