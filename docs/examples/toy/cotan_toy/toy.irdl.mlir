irdl.dialect @toy {
  // The cube of a float.
  irdl.operation @cube {
    %f32 = irdl.is f32
    %f64 = irdl.is f64
    %float = irdl.any_of(%f32, %f64)
    irdl.operands(x: %float)
    irdl.results(y: %float)
  }

  // A vector, as a tensor, in reverse order.
  irdl.operation @flip {
    %tensor = irdl.base "!builtin.tensor"
    irdl.operands(x: %tensor)
    irdl.results(y: %tensor)
  }

  // A load and a store that take a buffer for a ring: an index past its end wraps around.
  irdl.operation @load {
    %f64 = irdl.is f64
    %ring = irdl.is memref<?xf64>
    %index = irdl.is index
    irdl.operands(ring: %ring, at: %index)
    irdl.results(value: %f64)
  }
  irdl.operation @store {
    %f64 = irdl.is f64
    %ring = irdl.is memref<?xf64>
    %index = irdl.is index
    irdl.operands(value: %f64, ring: %ring, at: %index)
  }

  // A point of the plane, made from its coordinates and taken apart again.
  irdl.type @point
  irdl.operation @pack {
    %f64 = irdl.is f64
    %point = irdl.base @toy::@point
    irdl.operands(x: %f64, y: %f64)
    irdl.results(point: %point)
  }
  irdl.operation @unpack {
    %f64 = irdl.is f64
    %point = irdl.base @toy::@point
    irdl.operands(point: %point)
    irdl.results(x: %f64, y: %f64)
  }

  // Runs its body `count` times, each time on what it yielded the last time.
  // IRDL cannot define a terminator, so the body ends in `gpu.yield`, which any op may hold.
  irdl.operation @repeat {
    %index = irdl.is index
    %any = irdl.any
    %body = irdl.region with size 1
    irdl.operands(count: %index, start: %any)
    irdl.results(end: %any)
    irdl.regions(body: %body)
  }
}
