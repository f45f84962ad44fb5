/* A built-in function for Python that calls an entry of the JIT. For small arrays, ctypes takes several times as long
 * as the compiled code does. It uses only CPython's stable ABI. See _execution/small_calls.py for the plan.
 */
#include "../runtime.h"

typedef struct Object Object;

typedef struct {
  void *address;
  Object *owner;
  i64 bytes, rest[7];
} Buffer;

int PyObject_GetBuffer(Object *, Buffer *, int flags);
void PyBuffer_Release(Buffer *);
char *PyBytes_AsString(Object *);
Object *PyTuple_GetItem(Object *, i64);
Object *PySequence_GetItem(Object *, i64);
Object *PyObject_GetItem(Object *, Object *);
Object *PyObject_CallObject(Object *, Object *);
Object *PyList_New(i64);
int PyList_SetItem(Object *, i64, Object *);
double PyFloat_AsDouble(Object *);
long long PyLong_AsLongLong(Object *);
Object *PyErr_Occurred(void);
void PyErr_Clear(void);
void Py_DecRef(Object *);
void *PyEval_SaveThread(void);
void PyEval_RestoreThread(void *);

enum { MOST_SLOTS = 256 };
enum { ARRAY, DOUBLE, FLOAT, INTEGER };
/* The items of the tuple that the function is bound to. The arguments of `empty` for each result come last. */
enum { PLAN, EMPTY, NO_INDEX, RESULTS };

typedef struct {
  i64 form, slot, bytes, misalignment;
} Place;

typedef struct {
  const char *(*entry)(void *frame);
  i64 slots, inputs, outputs;
  Place places[]; /* and after them, the first contents of the frame */
} Plan;

/* The caller's sequence keeps an array's memory alive. A buffer is given only if it is in C order. */
static bool put(Object *value, Place place, i64 *frame) {
  void *slot = frame + place.slot;
  Buffer buffer;
  if (place.form == DOUBLE) *(double *)slot = PyFloat_AsDouble(value);
  if (place.form == FLOAT) *(float *)slot = PyFloat_AsDouble(value);
  if (place.form == INTEGER) *(i64 *)slot = PyLong_AsLongLong(value);
  if (place.form != ARRAY) return !PyErr_Occurred();
  if (PyObject_GetBuffer(value, &buffer, 0)) return false;
  *(void **)slot = buffer.address;
  bool fits = buffer.bytes == place.bytes && !((i64)buffer.address & place.misalignment);
  PyBuffer_Release(&buffer);
  return fits;
}

static Object *take(Object *self, i64 number, Place place, i64 *frame) {
  Object *array = PyObject_CallObject(PyTuple_GetItem(self, EMPTY), PyTuple_GetItem(self, RESULTS + number));
  Buffer buffer;
  if (!array || PyObject_GetBuffer(array, &buffer, 0)) return Py_DecRef(array), NULL;
  memcpy(buffer.address, place.form == ARRAY ? (void *)frame[place.slot] : frame + place.slot, place.bytes);
  PyBuffer_Release(&buffer);
  if (place.form == ARRAY) return array;
  Object *scalar = PyObject_GetItem(array, PyTuple_GetItem(self, NO_INDEX));
  Py_DecRef(array);
  return scalar;
}

/* Gives the list of results. It is empty if a value does not suit or the code faults: the caller then goes the long way. */
Object *cotan_call_small(Object *self, Object *values) {
  const Plan *plan = (const Plan *)PyBytes_AsString(PyTuple_GetItem(self, PLAN));
  const Place *outputs = plan->places + plan->inputs;
  i64 frame[MOST_SLOTS];
  memcpy(frame, outputs + plan->outputs, plan->slots * sizeof(i64));
  for (i64 i = 0; i < plan->inputs; i++) {
    Object *value = PySequence_GetItem(values, i);
    bool suits = value && put(value, plan->places[i], frame);
    Py_DecRef(value);
    if (!suits) return PyErr_Clear(), PyList_New(0);
  }
  void *thread = PyEval_SaveThread();
  const char *fault = plan->entry(frame);
  PyEval_RestoreThread(thread);
  if (fault) return PyList_New(0);
  Object *results = PyList_New(plan->outputs);
  for (i64 i = 0; i < plan->outputs; i++) {
    Object *result = results ? take(self, i, outputs[i], frame) : NULL;
    if (result) PyList_SetItem(results, i, result);
    else Py_DecRef(results), results = NULL;
    if (outputs[i].form == ARRAY) free((void *)frame[outputs[i].slot - 1]);
  }
  return results;
}
