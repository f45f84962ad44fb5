/* Point-to-point calls and their requests. mpi_letters.c carries the derivatives. */
#include "mpi_calls.h"

#define ACROSS_STEPS                                                                                                   \
  "this receive starts and completes in different steps of a checkpointed loop, which allocates its buffer; allocate "  \
  "that before the loop"

struct request {
  struct request *next;
  struct arena *memory;
  handle handle, comm;
  u64 serial; /* names it in a log, where handles are of no use */
  u64 order;  /* of its latest start */
  bool is_send, is_persistent, is_active, has_status, is_numbered, has_derivative, is_alone;
  bool is_repeated; /* whether it was last started by a step that ran again */
  int peer, tag, width;
  const char *where;
  status status;
  struct envelope envelope;
  struct data data;
};

static NO_INLINE void start_send(struct derivative *derivative, struct request *send) {
  if (!send->data.has_derivatives || send->peer == MPI_PROC_NULL) return;
  struct step step = {.kind = SEND, .from = send->data};
  if (IS_LIVE) {
    step.envelope = __cotan_mpi_next_envelope(send->comm, send->peer, send->tag, SENT);
    step.envelope.fingerprint = __cotan_mpi_fingerprint(&step.from);
    step.envelope.is_alone = send->is_alone;
  }
  logged(step.envelope);
  if (!derivative) return;
  require(send->has_derivative, ACROSS_STEPS);
  __cotan_mpi_before_send(derivative, &step.from);
  if (derivative->tape) __cotan_mpi_record(derivative, &step);
  else __cotan_mpi_post(&step.envelope, &step.from, derivative->width, false);
}

static bool is_cancelled(status *status) {
  int flag;
  MPI_Test_cancelled(status, &flag);
  return flag;
}

/* Receives match in the order of their starts, and may be completed in any other. An earlier one that could have taken
 * this message has taken another already, which may have the same envelope. So that one is counted first. */
static NO_INLINE void number(struct request *receive) {
  receive->is_numbered = true;
  if (is_cancelled(&receive->status)) return;
  int source = SOURCE_OF(&receive->status), tag = TAG_OF(&receive->status);
  for (struct request *other = state.requests; other; other = other->next) {
    bool is_earlier = other->is_active && !other->is_send && !other->is_numbered && other->order < receive->order;
    if (!is_earlier || !other->data.has_derivatives || other->comm != receive->comm) continue;
    if ((other->peer != source && other->peer != MPI_ANY_SOURCE) || (other->tag != tag && other->tag != MPI_ANY_TAG))
      continue;
    for (int is_done = other->has_status; !is_done;) MPI_Request_get_status(other->handle, &is_done, &other->status);
    other->has_status = true;
    number(other);
  }
  receive->envelope = __cotan_mpi_next_envelope(receive->comm, source, tag, RECEIVED);
}

static NO_INLINE void finish_receive(struct derivative *derivative, struct request *receive) {
  if (receive->peer == MPI_PROC_NULL) return;
  struct step step = {.kind = RECV, .to = receive->data};
  struct block block = {0};
  int bytes = -1;
  if (IS_LIVE) {
    if (step.to.has_derivatives && !receive->is_numbered) number(receive);
    if (!is_cancelled(&receive->status)) MPI_Get_count(&receive->status, MPI_BYTE, &bytes);
    if (bytes == MPI_UNDEFINED && (step.to.has_derivatives || state.is_logging)) as_count(INT64_MAX);
    step.envelope = receive->envelope;
  }
  logged(bytes);
  if (bytes < 0) return;
  step.to.blocks = &block;
  step.to.bytes = block.bytes = bytes;
  if (IS_LIVE && step.to.has_derivatives) {
    step.envelope.fingerprint = __cotan_mpi_fingerprint(&step.to);
    step.envelope.is_alone = receive->is_alone && receive->order == state.request_count;
  }
  logged(step.envelope);
  __cotan_mpi_log_contents(&step.to);
  if (!derivative || !step.to.has_derivatives) return;
  require(receive->has_derivative, ACROSS_STEPS);
  __cotan_mpi_after_receive(derivative, &step.to);
  if (derivative->tape) __cotan_mpi_record(derivative, &step);
  else __cotan_mpi_await(&step.envelope, &step.to, derivative->width, false);
}

static NO_INLINE struct request describe(struct call *call, enum side side) {
  struct buffer buffer = call->buffers[side];
  struct request request = {.comm = call->comm, .is_send = side == SENT, .peer = buffer.peer, .tag = buffer.tag};
  if (buffer.peer == MPI_PROC_NULL) buffer.count = 0;
  request.data = __cotan_mpi_describe(call, side, buffer, 1, -1);
  request.has_derivative = call->derivative;
  request.where = state.where;
  request.is_repeated = !IS_LIVE;
  if (IS_LIVE) request.order = request.serial = ++state.request_count;
  /* A send that does not block may read its buffer after later receives, unless it is tiny. */
  bool blocks = call->kind <= RSEND || call->kind >= SENDRECV;
  request.is_alone = side == RECEIVED ? call->kind != RECV_INIT : blocks || request.data.bytes <= 16;
  for (struct request *other = state.requests; other; other = other->next)
    request.is_alone &= other->is_send || !(other->is_active || other->is_persistent);
  return request;
}

static handle request_at(struct call *call, int index) {
  return call->is_fortran && IS_OPEN_MPI ? MPI_Request_f2c(((int *)call->handles)[index])
                                         : handle_at(call->handles, index);
}

static void set_request_at(struct call *call, int index, handle request) {
  if (call->is_fortran && IS_OPEN_MPI) ((int *)call->handles)[index] = MPI_Request_c2f(request);
  else set_handle_at(call->handles, index, request);
}

static void log_handles(struct call *call, int count) {
  __cotan_mpi_give(call->handles, count * (call->is_fortran ? sizeof(int) : HANDLE_SIZE));
}

static void give_statuses(struct call *call, const void *statuses, int count) {
  if (__cotan_mpi_ignores_status(call->statuses)) return;
  if (IS_LIVE) memcpy(call->statuses, statuses, count * STATUS_SIZE);
  __cotan_mpi_give(call->statuses, count * STATUS_SIZE);
}

/* The newest come first, so a step that is repeated finds its own before those of the first pass. */
static NO_INLINE void add_request(struct call *call, struct request request) {
  logged(request.serial);
  if (!IS_LIVE && request.is_send && !request.is_persistent) return;
  request.width = call->derivative ? call->derivative->width : 0;
  __cotan_mpi_keep(&request.data, request.width, NULL, &request.memory);
  struct request *kept = __cotan_mpi_allocate(&request.memory, sizeof request);
  request.next = state.requests;
  *(state.requests = kept) = request;
}

/* Requests that were complete from the start may share a handle, and any of those will do. */
static NO_INLINE struct request *find_request(handle handle) {
  for (struct request *request = state.requests; request; request = request->next)
    if (request->handle == handle && (request->is_persistent || request->order)) return request;
  __cotan_mpi_fault("this request was made outside the derivative, where its buffer has no shadow; make it within the "
                    "differentiated function");
}

/* What a step needs of a receive that an earlier one started, since it may run again without that. */
static NO_INLINE void log_receive(struct request *receive) {
  int width = receive->data.shadows ? receive->width : 0;
  logged(receive->peer), logged(receive->has_derivative), logged(receive->data), logged(width);
  struct data *data = &receive->data;
  if (!IS_LIVE) {
    receive->width = width;
    data->shadows = width ? scratch(width * sizeof(char *)) : NULL;
    if (!data->floats.is_lasting) data->floats.runs = scratch(data->floats.count * sizeof(struct run));
  }
  __cotan_mpi_logged(data->shadows, width * sizeof(char *));
  if (!data->floats.is_lasting) __cotan_mpi_logged(data->floats.runs, data->floats.count * sizeof(struct run));
}

static struct request *with_serial(u64 serial) {
  for (int is_retired = 0; is_retired < 2; is_retired++)
    for (struct request *request = is_retired ? state.retired : state.requests; request; request = request->next)
      if (request->serial == serial) return request;
  return NULL;
}

/* In a live call, logs which request this is. In a repeated one, finds it. A call in nested loops does both, and then
 * logs the request as it is now, since its buffer may have moved. */
static NO_INLINE struct request *logged_request(struct request *request) {
  u64 serial = request ? request->serial : 0;
  logged(serial);
  if (!serial) return NULL;
  const char *replayed = state.replayed;
  bool is_logging = state.is_logging, is_copied;
  if (replayed) {
    struct request *copy = scratch(sizeof *copy);
    state.is_logging = false;
    logged(is_copied);
    if (is_copied) log_receive(copy);
    request = with_serial(serial) ?: is_copied ? copy : NULL;
    require(request, ACROSS_STEPS);
    replayed = state.replayed;
  }
  state.replayed = NULL, state.is_logging = is_logging;
  is_copied = request->has_derivative && !request->is_persistent;
  logged(is_copied);
  if (is_copied) log_receive(request);
  state.replayed = replayed;
  return request;
}

/* A checkpointed loop may run again after the program has freed the persistent requests that it starts. */
static NO_INLINE void remove_request(struct request *request) {
  struct request **link = &state.requests;
  while (*link && *link != request) link = &(*link)->next;
  if (!*link) return;
  *link = request->next;
  if (!request->is_persistent || !IS_LIVE) return discard(request->memory);
  request->next = state.retired;
  state.retired = request;
}

static bool is_awaited(struct request *request) {
  return request->is_active && !request->is_repeated && !request->is_send && request->data.has_derivatives &&
         request->peer != MPI_PROC_NULL;
}

static int start_persistent(struct call *call, int count) {
  int error = 0;
  for (int i = 0; i < count && !error; i++) {
    struct request *request = logged_request(IS_LIVE ? find_request(request_at(call, i)) : NULL);
    request->is_active = true;
    request->is_repeated = !IS_LIVE;
    request->has_status = request->is_numbered = false;
    if (request->is_send) start_send(call->derivative, request);
    if (!IS_LIVE) continue;
    request->order = ++state.request_count;
    error = MPI_Start(&request->handle);
    set_request_at(call, i, request->handle);
  }
  log_handles(call, count);
  return error;
}

static int free_request(struct call *call) {
  struct request *request = IS_LIVE ? find_request(request_at(call, 0)) : NULL;
  require(!request || !is_awaited(request), "this frees a receive that is not complete; wait for it first");
  int error = 0;
  if (IS_LIVE) {
    handle handle = request->handle;
    error = MPI_Request_free(&handle);
    set_request_at(call, 0, handle);
  }
  if ((request = logged_request(request && request->is_persistent ? request : (remove_request(request), NULL))))
    remove_request(request);
  log_handles(call, 1);
  return error;
}

static NO_INLINE int with_a_request(struct call *call) {
  static with_request *const calls[] = {
      [ISEND] = MPI_Isend,           [ISSEND] = MPI_Issend,         [IBSEND] = MPI_Ibsend,
      [IRSEND] = MPI_Irsend,         [SEND_INIT] = MPI_Send_init,   [SSEND_INIT] = MPI_Ssend_init,
      [BSEND_INIT] = MPI_Bsend_init, [RSEND_INIT] = MPI_Rsend_init, [IRECV] = MPI_Irecv,
      [RECV_INIT] = MPI_Recv_init};
  enum side side = call->kind >= RECV;
  struct buffer buffer = call->buffers[side];
  struct request request = describe(call, side);
  request.is_persistent = call->kind >= SEND_INIT && call->kind != IRECV;
  request.is_active = !request.is_persistent;
  if (request.is_active && request.is_send) start_send(call->derivative, &request);
  int error = 0;
  if (IS_LIVE) {
    error = calls[call->kind](buffer.address, buffer.count, buffer.type, buffer.peer, buffer.tag, call->comm,
                              &request.handle);
    set_request_at(call, 0, request.handle);
  }
  log_handles(call, 1);
  add_request(call, request);
  return error;
}

NO_INLINE int __cotan_mpi_point_to_point(struct call *call) {
  static blocking_send *const sends[] = {MPI_Send, MPI_Ssend, MPI_Bsend, MPI_Rsend};
  struct buffer *out = &call->buffers[SENT], *in = &call->buffers[RECEIVED];
  enum call_kind kind = call->kind;
  if (kind == START || kind == STARTALL) return start_persistent(call, kind == START ? 1 : out->count);
  if (kind == REQUEST_FREE) return free_request(call);
  if (kind == ADOPT) {
    require(!state.is_logging || !out->count,
            "a checkpointed loop cannot record what this gives; use the blocking call");
    if (IS_LIVE)
      add_request(call,
                  (struct request){.handle = request_at(call, 0), .order = 1, .is_send = true, .is_active = true});
    return 0;
  }
  if (kind > RSEND && kind != RECV && kind < SENDRECV) return with_a_request(call);
  if (kind != RECV) {
    struct request send = describe(call, SENT);
    start_send(call->derivative, &send);
  }
  if (kind <= RSEND)
    return IS_LIVE ? sends[kind](out->address, out->count, out->type, out->peer, out->tag, call->comm) : 0;
  struct request receive = describe(call, RECEIVED);
  status *status = &receive.status;
  int error = !IS_LIVE          ? 0
              : kind == RECV    ? MPI_Recv(in->address, in->count, in->type, in->peer, in->tag, call->comm, status)
              : kind == SENDRECV ? MPI_Sendrecv(out->address, out->count, out->type, out->peer, out->tag, in->address,
                                               in->count, in->type, in->peer, in->tag, call->comm, status)
                                : MPI_Sendrecv_replace(in->address, in->count, in->type, out->peer, out->tag, in->peer,
                                                       in->tag, call->comm, status);
  give_statuses(call, status, 1);
  if (!error) finish_receive(call->derivative, &receive);
  return error;
}

/* Runs a wait or a test. Gives the positions of the requests that it completes, in the order of their statuses. */
static NO_INLINE int run_completion(struct call *call, int count, void *handles, char *statuses, int *done,
                                    int *done_count) {
  enum call_kind kind = call->kind;
  int flag = true, error;
  *done_count = count;
  for (int i = 0; i < count; i++) done[i] = i;
  switch (kind) {
  case WAIT: error = MPI_Wait(handles, statuses); break;
  case TEST: error = MPI_Test(handles, &flag, statuses); break;
  case GET_STATUS: error = MPI_Request_get_status(handle_at(handles, 0), &flag, (status *)statuses); break;
  case WAITALL: error = MPI_Waitall(count, handles, statuses); break;
  case TESTALL: error = MPI_Testall(count, handles, &flag, statuses); break;
  case WAITANY: error = MPI_Waitany(count, handles, done, statuses); break;
  case TESTANY: error = MPI_Testany(count, handles, done, &flag, statuses); break;
  default: error = (kind == WAITSOME ? MPI_Waitsome : MPI_Testsome)(count, handles, done_count, done, statuses);
  }
  bool is_any = kind == WAITANY || kind == TESTANY, is_some = kind == WAITSOME || kind == TESTSOME;
  if (call->flag) *call->flag = is_some ? *done_count : flag;
  if (is_any) *done_count = *done != MPI_UNDEFINED, *call->indices = *done + (*done_count && call->is_fortran);
  if (!flag || *done_count == MPI_UNDEFINED) *done_count = 0;
  for (int i = 0; is_some && i < *done_count; i++) call->indices[i] = done[i] + call->is_fortran;
  return error;
}

NO_INLINE int __cotan_mpi_complete(struct call *call) {
  enum call_kind kind = call->kind;
  bool has_one = kind <= TEST || kind == GET_STATUS, is_any = kind == WAITANY || kind == TESTANY;
  int count = has_one ? 1 : call->buffers[SENT].count, done_count = 0, error = 0;
  struct request **completed = scratch((count + 1) * sizeof *completed);
  char *statuses = scratch((count + 1) * sizeof(status));
  /* In C, this call has its request by value. */
  if (kind == GET_STATUS && !call->is_fortran) call->handles = &call->op;
  if (IS_LIVE) {
    handle *before = scratch(count * sizeof(handle));
    void *handles = scratch(count * sizeof(handle));
    int *done = scratch((count + 1) * sizeof(int));
    for (int i = 0; i < count; i++) {
      set_handle_at(handles, i, before[i] = request_at(call, i));
      if (before[i] != MPI_REQUEST_NULL) find_request(before[i]);
    }
    error = run_completion(call, count, handles, statuses, done, &done_count);
    for (int i = 0; i < done_count; i++) {
      if (before[done[i]] == MPI_REQUEST_NULL) continue;
      struct request *request = find_request(before[done[i]]);
      bool has_ended = handle_at(handles, done[i]) == MPI_REQUEST_NULL;
      if (has_ended) set_request_at(call, done[i], MPI_REQUEST_NULL);
      if (!request->is_send && request->is_active && request->peer != MPI_PROC_NULL) {
        memcpy(&request->status, statuses + i * STATUS_SIZE, STATUS_SIZE);
        request->has_status = true;
        completed[i] = request;
        continue;
      }
      require(!request->is_active || !request->data.has_derivatives || request->peer == MPI_PROC_NULL ||
                  !is_cancelled(memcpy(&request->status, statuses + i * STATUS_SIZE, STATUS_SIZE)),
              "a send of floats cannot be cancelled within a derivative");
      request->is_active = false;
      if (has_ended) remove_request(request);
    }
  }
  logged(done_count);
  if (kind != GET_STATUS) log_handles(call, count);
  if (call->flag) __cotan_mpi_give(call->flag, sizeof(int));
  if (call->indices) __cotan_mpi_give(call->indices, (is_any ? 1 : done_count) * sizeof(int));
  give_statuses(call, statuses, is_any ? 1 : done_count);
  for (int i = 0; i < done_count; i++) {
    struct request *receive = logged_request(completed[i]);
    if (!receive) continue;
    finish_receive(call->derivative, receive);
    receive->is_active = false;
    if (!receive->is_persistent && (kind != GET_STATUS || !IS_LIVE)) remove_request(receive);
  }
  return error;
}

/* Also forgets the receives that repeated steps have left for later ones. */
NO_INLINE void __cotan_mpi_require_completed(void) {
  for (struct request *request = state.requests, *next; request; request = next) {
    next = request->next;
    if (is_awaited(request)) {
      state.where = request->where;
      __cotan_mpi_fault("this receive is not complete when the function ends; wait for it before that");
    }
    if (request->is_repeated && !request->is_persistent) remove_request(request);
  }
}

/* After the last derivative, the shadows that requests know of may be gone. */
NO_INLINE void __cotan_mpi_flush(bool is_last) {
  if (is_last) __cotan_mpi_require_completed();
  __cotan_mpi_settle_letters(is_last);
  for (int is_retired = 0; is_last && is_retired < 2; is_retired++)
    for (struct request **list = is_retired ? &state.retired : &state.requests, *request; (request = *list);) {
      *list = request->next;
      discard(request->memory);
    }
}
