import { Piscina } from 'piscina';
import { createJob } from './job.ts';

export default (await createJob(Piscina.workerData)).run;
