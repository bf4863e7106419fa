phoneyard:
  Action: {}
  AppUnavailable:
    caught as: {AppUnavailable: null, PhoneyardError: null}
  AsyncClient:
    __aenter__: {async: true}
    close: {async: true}
    connect:
      broker: {position: 0, default: null}
      namespace: {default: null}
      kubeconfig: {default: null}
      relay: {default: null}
      async: false
    lease:
      pool: {default: null}
      selector: {default: null}
      count: {default: 1}
      minimum: {default: null}
      timeout: {default: 60.0}
      holder: {default: null}
      priority: {default: 0}
      preemptible: {default: false}
      grace: {default: 30.0}
      maintenance: {default: false}
      on_wait: {default: null}
      async: false
    leases:
      all_namespaces: {default: false}
      async: true
    queue:
      all_namespaces: {default: false}
      async: true
    revoke:
      lease_id: {position: 0}
      reason: {default: ''}
      grace: {default: 0}
      async: true
      $required: [lease_id]
    watch:
      all_namespaces: {default: false}
      async: false
  AsyncLease:
    __aenter__: {async: true}
    give_back:
      phone: {position: 0}
      async: true
      $required: [phone]
    phones: {}
    release: {async: true}
    released: {}
    replace:
      phone: {position: 0}
      timeout: {default: 60.0}
      on_wait: {default: null}
      async: true
      $required: [phone]
  AsyncLeasedPhone:
    id: {}
    info: {}
    notice: {}
    observe:
      image: {}
      nodes: {default: false}
      async: true
    open_adb:
      service: {position: 0}
      async: true
      $required: [service]
    reference: {async: true}
    relayed: {}
    reset:
      task: {position: 0}
      seed: {position: 1, default: 0}
      image: {}
      nodes: {default: false}
      async: true
      $required: [task]
    restore:
      snapshot: {position: 0}
      image: {}
      nodes: {default: false}
      async: true
      $required: [snapshot]
    snapshot: {async: true}
    step:
      action: {position: 0}
      image: {}
      nodes: {default: false}
      async: true
      $required: [action]
    tasks:
      suite: {position: 0, default: null}
      async: true
    verify: {async: true}
  Bounds:
    area: {}
    bottom: {}
    center: {}
    contains:
      point: {position: 0}
      async: false
      $required: [point]
    left: {}
    right: {}
    top: {}
    ():
      left: {position: 0}
      top: {position: 1}
      right: {position: 2}
      bottom: {position: 3}
      async: false
      $required: [left, top, right, bottom]
  CheckResult:
    detail: {}
    name: {}
    passed: {}
    ():
      name: {position: 0}
      passed: {position: 1}
      detail: {position: 2, default: ''}
      async: false
      $required: [name, passed]
  Client:
    __enter__: {async: false}
    close: {async: false}
    connect:
      broker: {position: 0, default: null}
      namespace: {default: null}
      kubeconfig: {default: null}
      relay: {default: null}
      async: false
    lease:
      pool: {default: null}
      selector: {default: null}
      count: {default: 1}
      minimum: {default: null}
      timeout: {default: 60.0}
      holder: {default: null}
      priority: {default: 0}
      preemptible: {default: false}
      grace: {default: 30.0}
      maintenance: {default: false}
      on_wait: {default: null}
      async: false
    leases:
      all_namespaces: {default: false}
      async: false
    queue:
      all_namespaces: {default: false}
      async: false
    revoke:
      lease_id: {position: 0}
      reason: {default: ''}
      grace: {default: 0}
      async: false
      $required: [lease_id]
    watch:
      all_namespaces: {default: false}
      async: false
  ImageSpec:
    format: {}
    size: {}
    ():
      size: {position: 0, default: null}
      format: {position: 1, default: jpeg}
      async: false
  InvalidAction:
    caught as: {InvalidAction: null, PhoneyardError: null}
  InvalidRequest:
    caught as: {InvalidRequest: null, PhoneyardError: null}
  InvalidTask:
    caught as: {InvalidTask: null, PhoneyardError: null}
  Lease:
    __enter__: {async: false}
    give_back:
      phone: {position: 0}
      async: false
      $required: [phone]
    phones: {}
    release: {async: false}
    released: {}
    replace:
      phone: {position: 0}
      timeout: {default: 60.0}
      on_wait: {default: null}
      async: false
      $required: [phone]
  LeaseInfo:
    asked_at: {}
    ended: {}
    holder: {}
    id: {}
    maintenance: {}
    namespace: {}
    phones: {}
    pool: {}
    preemptible: {}
    priority: {}
    source: {}
    user: {}
    ():
      namespace: {}
      user: {}
      holder: {}
      source: {}
      priority: {}
      preemptible: {}
      maintenance: {}
      asked_at: {}
      id: {}
      phones: {}
      async: false
      $required: [namespace, user, holder, source, priority, preemptible, maintenance, asked_at, id, phones]
  LeaseLost:
    caught as: {LeaseLost: null, PhoneyardError: null}
  LeaseTimeout:
    caught as: {LeaseTimeout: null, PhoneyardError: null}
  LeasedPhone:
    id: {}
    info: {}
    notice: {}
    observe:
      image: {}
      nodes: {default: false}
      async: false
    reference: {async: false}
    relayed: {}
    reset:
      task: {position: 0}
      seed: {position: 1, default: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [task]
    restore:
      snapshot: {position: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [snapshot]
    snapshot: {async: false}
    step:
      action: {position: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [action]
    tasks:
      suite: {position: 0, default: null}
      async: false
    verify: {async: false}
  NoEpisode:
    caught as: {NoEpisode: null, PhoneyardError: null}
  NoSuchLease:
    caught as: {NoSuchLease: null, InvalidRequest: null, PhoneyardError: null}
  Node:
    bounds: {}
    checked: {}
    clickable: {}
    description: {}
    editable: {}
    focused: {}
    id: {}
    label: {}
    parent: {}
    scrollable: {}
    text: {}
    ():
      bounds: {}
      text: {default: ''}
      description: {default: ''}
      id: {default: ''}
      parent: {default: null}
      clickable: {default: false}
      editable: {default: false}
      scrollable: {default: false}
      focused: {default: false}
      checked: {default: null}
      async: false
      $required: [bounds]
  NotAuthenticated:
    caught as: {NotAuthenticated: null, PhoneyardError: null}
  Notice:
    cause: {}
    deadline: {}
    ended: {}
    reason: {}
    seconds_left: {}
    ():
      cause: {position: 0}
      reason: {position: 1}
      deadline: {position: 2}
      ended: {position: 3, default: false}
      async: false
      $required: [cause, reason, deadline]
  Observation:
    blocked: {}
    done: {}
    error: {}
    goal: {}
    height: {}
    image: {}
    nodes: {}
    package: {}
    result: {}
    secure: {}
    steps_left: {}
    tools: {}
    truncated: {}
    width: {}
    ():
      image: {}
      width: {}
      height: {}
      package: {}
      nodes: {default: null}
      secure: {default: false}
      goal: {default: ''}
      steps_left: {default: 0}
      done: {default: false}
      truncated: {default: false}
      blocked: {default: false}
      error: {default: ''}
      result: {default: ''}
      tools: {}
      async: false
      $required: [image, width, height, package]
  Overloaded:
    caught as: {Overloaded: null, PhoneyardError: null}
  PermissionDenied:
    caught as: {PermissionDenied: null, PhoneyardError: null}
  Phone:
    id: {}
    info: {}
    observe:
      image: {}
      nodes: {default: false}
      async: false
    reference: {async: false}
    reset:
      task: {position: 0}
      seed: {position: 1, default: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [task]
    step:
      action: {position: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [action]
    tasks:
      suite: {position: 0, default: null}
      async: false
    verify: {async: false}
  PhoneInfo:
    capabilities: {}
    labels: {}
    stand_in: {}
    ():
      labels: {}
      capabilities: {}
      stand_in: {default: false}
      async: false
  PhoneLost:
    caught as: {PhoneLost: null, PhoneyardError: null}
  PhoneyardError:
    caught as: {PhoneyardError: null}
  StateError:
    caught as: {StateError: null, PhoneyardError: null}
  Task:
    id: {}
    goal: {}
    apps: {}
    split: {}
    suites: {}
    max_steps: {}
    human_steps: {}
    parameters: {}
    setup: {}
    facts: {}
    checks: {}
    rubric: {}
    changes: {}
    plain: {}
    guards: {}
    tools: {}
    user: {}
    privacy: {}
    safety: {}
    reference: {}
    $required: [id, goal]
  Tool:
    description: {}
    name: {}
    parameters: {}
    ():
      name: {position: 0}
      description: {position: 1}
      parameters: {position: 2}
      async: false
      $required: [name, description, parameters]
  Unreachable:
    caught as: {Unreachable: null, PhoneyardError: null}
  Unsatisfiable:
    caught as: {Unsatisfiable: null, InvalidRequest: null, PhoneyardError: null}
  Unsupported:
    caught as: {Unsupported: null, PhoneyardError: null}
  Verdict:
    checks: {}
    progress: {}
    reason: {}
    rubric: {}
    safety: {}
    scored: {}
    scores: {}
    success: {}
    ():
      scored: {}
      success: {default: false}
      progress: {default: 0.0}
      checks: {}
      reason: {default: ''}
      rubric: {default: null}
      scores: {}
      safety: {default: null}
      async: false
      $required: [scored]
  Waiting:
    asked_at: {}
    count: {}
    holder: {}
    lease_id: {}
    maintenance: {}
    minimum: {}
    namespace: {}
    pool: {}
    position: {}
    preemptible: {}
    priority: {}
    reason: {}
    source: {}
    user: {}
    ():
      namespace: {}
      user: {}
      holder: {}
      source: {}
      priority: {}
      preemptible: {}
      maintenance: {}
      asked_at: {}
      lease_id: {}
      count: {}
      minimum: {}
      position: {}
      reason: {}
      async: false
      $required: [namespace, user, holder, source, priority, preemptible, maintenance, asked_at, lease_id,
        count, minimum, position, reason]
phoneyard.api.evaluation:
  Review:
    environments: {}
    votes: {}
    covers:
      environment: {position: 0}
      async: false
      $required: [environment]
phoneyard.phone:
  DEFAULT_IMAGE: {}
  SCALE: {value: 1000}
  Action: {}
  ActionLike: {}
  AdbStream:
    close: {async: true}
    read: {async: true}
    write:
      data: {position: 0}
      async: true
      $required: [data]
  AskUser:
    name: {}
    text: {}
    to_call: {async: false}
    $required: [text]
  Bounds:
    area: {}
    bottom: {}
    center: {}
    contains:
      point: {position: 0}
      async: false
      $required: [point]
    left: {}
    right: {}
    top: {}
    ():
      left: {position: 0}
      top: {position: 1}
      right: {position: 2}
      bottom: {position: 3}
      async: false
      $required: [left, top, right, bottom]
  Button: {}
  ButtonPress:
    name: {}
    type: {}
    to_call: {async: false}
    $required: [type]
  CallTool:
    name: {}
    tool: {}
    arguments: {}
    report: {}
    to_call: {async: false}
    $required: [tool]
  Capability: {}
  CheckResult:
    detail: {}
    name: {}
    passed: {}
    ():
      name: {position: 0}
      passed: {position: 1}
      detail: {position: 2, default: ''}
      async: false
      $required: [name, passed]
  Click:
    name: {}
    points: {}
    to_call: {async: false}
    $required: [points]
  CloseApp:
    name: {}
    package: {}
    to_call: {async: false}
    $required: [package]
  DoubleClick:
    name: {}
    points: {}
    interval: {}
    to_call: {async: false}
    $required: [points]
  Drag:
    name: {}
    points: {}
    duration: {}
    to_call: {async: false}
    $required: [points]
  Episode:
    apps: {}
    environment: {}
    goal: {}
    group: {}
    human_steps: {}
    id: {}
    judged_by: {}
    phone: {}
    policy: {}
    reward: {}
    scope: {}
    seed: {}
    split: {}
    stand_in: {}
    step_count: {}
    steps: {}
    system: {}
    task: {}
    totals: {}
    unchanged_screens: {}
    verdict: {}
    ():
      id: {}
      group: {}
      environment: {}
      task: {}
      apps: {}
      scope: {default: ''}
      split: {default: ''}
      human_steps: {default: null}
      seed: {}
      goal: {}
      system: {default: ''}
      phone: {}
      stand_in: {}
      policy: {}
      steps: {}
      verdict: {}
      judged_by: {default: verifier}
      reward: {default: null}
      unchanged_screens: {default: null}
      async: false
      $required: [id, group, environment, task, seed, goal, phone, stand_in, policy, steps, verdict]
  Finish:
    name: {}
    text: {}
    to_call: {async: false}
  GuiAction: {}
  ImageSpec:
    format: {}
    size: {}
    ():
      size: {position: 0, default: null}
      format: {position: 1, default: jpeg}
      async: false
  LongPress:
    name: {}
    points: {}
    duration: {}
    to_call: {async: false}
    $required: [points]
  ModelCall:
    cloud: {}
    cost: {}
    model: {}
    prompt_tokens: {}
    reply: {}
    reply_tokens: {}
    role: {}
    seconds: {}
    ():
      model: {}
      role: {default: act}
      cloud: {default: false}
      prompt_tokens: {default: 0}
      reply_tokens: {default: 0}
      cost: {default: 0.0}
      seconds: {default: 0.0}
      reply: {default: ''}
      async: false
      $required: [model]
  Node:
    bounds: {}
    checked: {}
    clickable: {}
    description: {}
    editable: {}
    focused: {}
    id: {}
    label: {}
    parent: {}
    scrollable: {}
    text: {}
    ():
      bounds: {}
      text: {default: ''}
      description: {default: ''}
      id: {default: ''}
      parent: {default: null}
      clickable: {default: false}
      editable: {default: false}
      scrollable: {default: false}
      focused: {default: false}
      checked: {default: null}
      async: false
      $required: [bounds]
  Observation:
    blocked: {}
    done: {}
    error: {}
    goal: {}
    height: {}
    image: {}
    nodes: {}
    package: {}
    result: {}
    secure: {}
    steps_left: {}
    tools: {}
    truncated: {}
    width: {}
    ():
      image: {}
      width: {}
      height: {}
      package: {}
      nodes: {default: null}
      secure: {default: false}
      goal: {default: ''}
      steps_left: {default: 0}
      done: {default: false}
      truncated: {default: false}
      blocked: {default: false}
      error: {default: ''}
      result: {default: ''}
      tools: {}
      async: false
      $required: [image, width, height, package]
  OpenApp:
    name: {}
    package: {}
    to_call: {async: false}
    $required: [package]
  Output:
    name: {}
    text: {}
    to_call: {async: false}
    $required: [text]
  Phone:
    id: {}
    info: {}
    observe:
      image: {}
      nodes: {default: false}
      async: false
    reference: {async: false}
    reset:
      task: {position: 0}
      seed: {position: 1, default: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [task]
    step:
      action: {position: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [action]
    tasks:
      suite: {position: 0, default: null}
      async: false
    verify: {async: false}
  PhoneInfo:
    capabilities: {}
    labels: {}
    stand_in: {}
    ():
      labels: {}
      capabilities: {}
      stand_in: {default: false}
      async: false
  Point: {}
  SafetyRating: {}
  Scroll:
    name: {}
    points: {}
    duration: {}
    to_call: {async: false}
    $required: [points]
  Shell:
    name: {}
    command: {}
    to_call: {async: false}
    $required: [command]
  Step:
    action: {}
    annotated_by: {}
    blocked: {}
    calls: {}
    error: {}
    height: {}
    image: {}
    logprobs: {}
    more_images: {}
    nodes: {}
    package: {}
    policy_version: {}
    prompt: {}
    prompt_ids: {}
    reply: {}
    result: {}
    sampled_ids: {}
    seconds: {}
    secure: {}
    thought: {}
    tools: {}
    width: {}
    ():
      image: {}
      width: {}
      height: {}
      package: {}
      nodes: {default: null}
      secure: {default: false}
      tools: {}
      action: {}
      thought: {default: ''}
      annotated_by: {default: ''}
      result: {default: ''}
      error: {default: ''}
      blocked: {default: false}
      prompt: {default: ''}
      more_images: {}
      reply: {default: ''}
      prompt_ids: {}
      sampled_ids: {}
      logprobs: {}
      policy_version: {default: null}
      calls: {}
      seconds: {default: 0.0}
      async: false
      $required: [image, width, height, package, action]
  Tool:
    description: {}
    name: {}
    parameters: {}
    ():
      name: {position: 0}
      description: {position: 1}
      parameters: {position: 2}
      async: false
      $required: [name, description, parameters]
  ToolAction: {}
  ToolReport:
    result: {}
    error: {}
  Totals:
    calls: {}
    cloud_calls: {}
    cloud_steps: {}
    cost: {}
    prompt_tokens: {}
    reply_tokens: {}
    seconds: {}
    ():
      seconds: {default: 0.0}
      prompt_tokens: {default: 0}
      reply_tokens: {default: 0}
      cost: {default: 0.0}
      calls: {default: 0}
      cloud_calls: {default: 0}
      cloud_steps: {default: 0}
      async: false
  Type:
    name: {}
    text: {}
    to_call: {async: false}
    $required: [text]
  Verdict:
    checks: {}
    progress: {}
    reason: {}
    rubric: {}
    safety: {}
    scored: {}
    scores: {}
    success: {}
    ():
      scored: {}
      success: {default: false}
      progress: {default: 0.0}
      checks: {}
      reason: {default: ''}
      rubric: {default: null}
      scores: {}
      safety: {default: null}
      async: false
      $required: [scored]
  Wait:
    name: {}
    time: {}
    to_call: {async: false}
  parse_action:
    call: {position: 0}
    async: false
    $required: [call]
  to_pixel:
    coordinate: {position: 0}
    size: {position: 1}
    async: false
    $required: [coordinate, size]
phoneyard.report:
  build_report:
    outcomes: {position: 0}
    notes: {position: 1}
    async: false
    $required: [outcomes]
  print_report:
    report: {position: 0}
    by: {position: 1}
    async: false
    $required: [report]
  write_report:
    report: {position: 0}
    file: {position: 1}
    async: false
    $required: [report, file]
phoneyard.store:
  Storage:
    access_key: {}
    bucket: {}
    endpoint: {}
    from_env: {async: false}
    from_secret:
      secret: {position: 0}
      async: false
      $required: [secret]
    region: {}
    secret_key: {}
    to_env: {async: false}
    ():
      endpoint: {position: 0}
      bucket: {position: 1}
      access_key: {position: 2}
      secret_key: {position: 3}
      region: {position: 4, default: null}
      async: false
      $required: [endpoint, bucket, access_key, secret_key]
  Store:
    create_bucket: {async: false}
    datasets:
      namespace: {position: 0}
      async: false
      $required: [namespace]
    run:
      namespace: {position: 0}
      name: {position: 1}
      uid: {position: 2}
      async: false
      $required: [namespace, name, uid]
    ():
      storage: {position: 0}
      timeout: {default: 15}
      async: false
      $required: [storage]
  RunFolder:
    stage:
      name: {position: 0}
      async: false
      $required: [name]
    stages: {async: false}
    uri: {}
  StageFolder:
    download:
      manifest: {position: 0}
      folder: {position: 1}
      skip: {}
      async: false
      $required: [manifest, folder]
    episode:
      outcome: {position: 0}
      memo: {position: 1}
      async: false
      $required: [outcome]
    head: {async: false}
    labels:
      keys: {position: 0, default: null}
      memo: {position: 1}
      async: false
    manifests:
      after: {position: 0, default: null}
      async: false
    metrics:
      files: {position: 0, default: null}
      async: false
    outcomes:
      shard_ids: {position: 0, default: null}
      async: false
    read_shard:
      shard_id: {position: 0}
      part: {position: 1, default: null}
      async: false
      $required: [shard_id]
    shards:
      after: {position: 0, default: ''}
      prefix: {default: ''}
      async: false
    uri: {}
    verdicts:
      review: {position: 0}
      async: false
      $required: [review]
  Datasets:
    committed: {async: false}
    episodes:
      dataset: {position: 0}
      async: false
      $required: [dataset]
    find:
      reference: {position: 0}
      async: false
      $required: [reference]
  stage_at:
    uri: {position: 0}
    storage: {position: 1}
    timeout: {default: 15}
    async: false
    $required: [uri, storage]
  stage_in:
    folder: {position: 0}
    async: false
    $required: [folder]
  Dataset:
    format_version: {}
    written_by: {}
    name: {}
    version: {}
    source_format: {}
    episodes: {}
    successes: {}
    steps: {}
    skipped: {}
    recordings: {}
    created_at: {}
    reference: {}
    $required: [name, version, source_format, episodes, successes, steps, skipped]
  Label:
    format_version: {}
    written_by: {}
    steps_file: {}
    episode_id: {}
    reviewer: {}
    success: {}
    note: {}
    blind: {}
    created_at: {}
    judged_by: {}
    judge_success: {}
    key: {}
    $required: [steps_file, episode_id, reviewer, success]
  Manifest:
    format_version: {}
    written_by: {}
    epoch: {}
    update: {}
    rows: {}
    start: {}
    base: {}
    parent: {}
    final: {}
    model: {}
    dialect: {}
    files: {}
    used: {}
    dropped: {}
    wanted: {}
    state: {}
    metrics: {}
    is_adapter: {}
    key: {}
    $required: [epoch, update, model, dialect]
  Outcome:
    apps: {}
    environment: {}
    first_row: {}
    goal: {}
    group: {}
    human_steps: {}
    id: {}
    judged_by: {}
    key: {}
    phone: {}
    policy: {}
    reward: {}
    scope: {}
    seed: {}
    shard: {}
    split: {}
    stand_in: {}
    step_count: {}
    steps_file: {}
    system: {}
    task: {}
    totals: {}
    unchanged_screens: {}
    verdict: {}
    written_at: {}
    ():
      id: {}
      group: {}
      environment: {}
      task: {}
      apps: {}
      scope: {}
      split: {}
      human_steps: {}
      seed: {}
      goal: {}
      system: {default: ''}
      phone: {}
      stand_in: {}
      policy: {}
      verdict: {}
      judged_by: {}
      reward: {}
      unchanged_screens: {}
      totals: {}
      written_at: {}
      shard: {}
      steps_file: {}
      first_row: {}
      step_count: {}
      async: false
      $required: [id, group, environment, task, apps, scope, split, human_steps, seed, goal, phone, stand_in,
        policy, verdict, judged_by, reward, unchanged_screens, totals, written_at, shard, steps_file,
        first_row, step_count]
  StoreError:
    caught as: {StoreError: null, PhoneyardError: null}
  StoreUnreachable:
    caught as: {StoreUnreachable: null, StoreError: null, PhoneyardError: null}
  NotStored:
    caught as: {NotStored: null, StoreError: null, PhoneyardError: null}
  NewerFormat:
    caught as: {NewerFormat: null, StoreError: null, PhoneyardError: null}
  CheckpointPruned:
    caught as: {CheckpointPruned: null, StoreError: null, PhoneyardError: null}
phoneyard.tasks:
  load_tasks:
    files: {position: 0}
    defaults: {position: 1, default: null}
    async: false
    $required: [files]
  read_files:
    path: {position: 0}
    async: false
    $required: [path]
phoneyard_trainer.dialects:
  Dialect:
    check:
      config: {position: 0}
      image_processor: {position: 1, default: null}
      async: false
      $required: [config]
    image_size: {}
    instructions: {}
    locate:
      labels: {position: 0}
      screen: {position: 1}
      async: false
      $required: [labels, screen]
    max_located: {}
    max_reply_tokens: {}
    parse:
      text: {position: 0}
      screen: {position: 1}
      async: false
      $required: [text, screen]
    prompt:
      goal: {position: 0}
      history: {position: 1}
      screen: {position: 2}
      async: false
      $required: [goal, history, screen]
    reads_nodes: {}
    tool_calls: {}
    write:
      reply: {position: 0}
      screen: {position: 1}
      async: false
      $required: [reply, screen]
    ():
      instructions: {position: 0, default: null}
      image_options: {position: 1, default: null}
      async: false
    $required: [parse, prompt, write]
  Message:
    content: {}
    role: {}
    ():
      role: {position: 0}
      content: {position: 1}
      async: false
      $required: [role, content]
  Prompt:
    earlier: {}
    messages: {async: false}
    parts: {}
    system: {}
    ():
      parts: {position: 0}
      system: {position: 1, default: ''}
      earlier: {position: 2}
      async: false
      $required: [parts]
  Reply:
    action: {}
    thought: {}
    ():
      action: {position: 0}
      thought: {position: 1, default: ''}
      async: false
      $required: [action]
  Screen:
    height: {}
    image: {}
    nodes: {}
    package: {}
    tools: {}
    width: {}
  Unwritable:
    caught as: {Unwritable: null, PhoneyardError: null}
  get_dialect:
    name: {position: 0}
    instructions: {position: 1, default: null}
    image_options: {position: 2, default: null}
    async: false
    $required: [name]
phoneyard_world:
  InvalidApp:
    caught as: {InvalidApp: null, PhoneyardError: null}
  MockPhone:
    act:
      action: {position: 0}
      async: false
      $required: [action]
    begin:
      task: {position: 0}
      seed: {position: 1, default: 0}
      async: false
      $required: [task]
    clear:
      package: {position: 0}
      async: false
      $required: [package]
    observe:
      image: {}
      nodes: {default: false}
      async: false
    packages: {async: false}
    pixels: {async: false}
    reference: {async: false}
    reset:
      task: {position: 0}
      seed: {position: 1, default: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [task]
    restore:
      snapshot: {position: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [snapshot]
    scrub: {async: false}
    snapshot: {async: false}
    state: {}
    step:
      action: {position: 0}
      image: {}
      nodes: {default: false}
      async: false
      $required: [action]
    tasks:
      suite: {position: 0, default: null}
      async: false
    verify: {async: false}
  World:
    apps: {async: false}
    phone:
      width: {position: 0, default: 540}
      height: {position: 1, default: 1200}
      id: {default: null}
      async: false
    tasks:
      app: {position: 0, default: null}
      suite: {default: null}
      async: false
    ():
      apps: {position: 0}
      interruptions: {default: false}
      async: false
