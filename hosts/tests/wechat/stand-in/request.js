// The calls that answer later, through callbacks.

/** The call fails with what `act` throws. */
export function request(client, name, act = () => {}) {
  return (option) => {
    const { success, fail, complete, ...rest } = option;
    client.record(name, rest);
    let answer;
    try {
      const result = act(option);
      answer = () => success?.({ errMsg: `${name}:ok`, ...result });
    } catch (error) {
      const unheard = () => client.onError(`unheard failure of ${name}`);
      answer = () => (fail ?? unheard)({ errMsg: `${name}:fail ${error.message}` });
    }
    client.clock.later(() => {
      answer();
      complete?.({});
    });
  };
}

export function refuseIf(condition, reason) {
  if (condition) throw new Error(reason);
}
