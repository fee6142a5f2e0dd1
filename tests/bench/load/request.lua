-- For wrk. Its arguments are a range of numbers, a path and perhaps a body to post. Each request
-- draws a number, and puts it in place of every "#".
local threads = 0
local first, last, template

function setup(thread)
  threads = threads + 1
  thread:set("seed", os.time() * 100 + threads)
end

function init(args)
  math.randomseed(seed)
  first, last = tonumber(args[1]), tonumber(args[2])
  -- As wide as a number, so that Content-Length is right.
  local function widen(text) return (text:gsub("#", "############")) end
  local body = args[4] and widen(args[4])
  if body then wrk.headers["Content-Type"] = "application/json" end
  template = wrk.format(body and "POST" or "GET", wrk.path .. widen(args[3]), nil, body)
end

function request()
  return (template:gsub("#+", string.format("%.0f", first + math.random(0, last - first))))
end

function done(summary)
  local e = summary.errors
  print(string.format('{"requests": %d, "microseconds": %d, "failures": %d}', summary.requests,
    summary.duration, e.connect + e.read + e.write + e.status + e.timeout))
end
